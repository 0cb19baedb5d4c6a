//! Paints one tile.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use parlour_core::deck::Face;
use parlour_core::memory::Half;

use super::face;
use super::pose::Pose;
use crate::widgets::art::{self, Icon};
use crate::widgets::theme::{ASKED, FOUND, GOLD, IVORY, LOST, LOST_TINT, TRAIL, WON};

/// What a turn made of a tile. Each has its own sign as well as its own colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Badge {
    None,
    /// It is the one that is asked about, and none to choose.
    Prompt,
    Matched,
    Missed,
    /// In a review, the tile that should have been turned.
    Overlooked,
}

pub(crate) fn paint_back(painter: &Painter, pose: Pose, half: Option<Half>) {
    let (ctx, size) = (painter.ctx(), pose.rect.size());
    let back = half.map_or_else(|| art::back(ctx, size), |half| art::back_of_half(ctx, size, half));
    back.paint(painter, pose.place(pose.rect));
}

/// Dims a tile that is not to be turned just now.
pub(crate) fn paint_veil(painter: &Painter, pose: Pose) {
    painter.rect_filled(pose.place(pose.rect), pose.rounding(), Color32::from_black_alpha(90));
}

/// A tile that is face up.
pub(crate) struct Front {
    pub(crate) pose: Pose,
    pub(crate) face: Face,
    pub(crate) badge: Badge,
    pub(crate) is_heard: bool,
}

/// A layer at a time, since each change of texture is a draw call, and in software a costly one.
pub(crate) fn paint_fronts(painter: &Painter, fronts: &[Front]) {
    for &Front { pose, badge, .. } in fronts {
        let fill = match badge {
            Badge::None | Badge::Overlooked => IVORY,
            Badge::Prompt => ASKED,
            Badge::Matched => FOUND,
            Badge::Missed => LOST_TINT,
        };
        painter.rect_filled(pose.place(pose.rect), pose.rounding(), fill);
    }
    for front in fronts {
        face::paint(painter, front.pose, &front.face, front.is_heard);
    }
    // On a very small tile a badge would hide the face.
    for front in fronts.iter().filter(|front| front.pose.rect.size().min_elem() >= 32.0) {
        match front.badge {
            Badge::None | Badge::Prompt => {}
            Badge::Matched => paint_badge(painter, front.pose, Icon::Tick, WON),
            Badge::Missed => paint_badge(painter, front.pose, Icon::Cross, LOST),
            Badge::Overlooked => paint_badge(painter, front.pose, Icon::Bulb, TRAIL),
        }
    }
}

/// It overhangs the corner, to keep off the face.
fn paint_badge(painter: &Painter, pose: Pose, icon: Icon, colour: Color32) {
    let side = (pose.rect.size().min_elem() * 0.22).clamp(11.0, 38.0);
    let rect =
        Rect::from_center_size(pose.rect.right_top() + vec2(-0.3, 0.3) * side, Vec2::splat(side));
    icon.badge(painter.ctx(), side, colour).paint(painter, pose.place(rect));
}

/// The place of a tile that has been taken away.
pub(crate) fn paint_gap(painter: &Painter, pose: Pose) {
    painter.rect_filled(pose.rect, pose.rounding(), Color32::from_black_alpha(28));
}

/// Picks out a tile that is in play, or is about to be.
pub(crate) fn paint_highlight(painter: &Painter, pose: Pose) {
    let stroke = Stroke::new((pose.rounding() * 0.5).clamp(2.5, 4.5), GOLD);
    painter.rect_stroke(pose.place(pose.rect), pose.rounding(), stroke, StrokeKind::Outside);
}

/// Sparks that fly from a tile as `progress` goes from 0 to 1.
pub(crate) fn paint_sparks(painter: &Painter, rect: Rect, progress: f32) {
    const SPARKS: u8 = 12;
    let side = rect.size().min_elem();
    for spark in 0..SPARKS {
        let reach = 0.5 + progress.sqrt() * if spark % 2 == 0 { 0.4 } else { 0.25 };
        let centre = rect.center()
            + Vec2::angled(TAU * f32::from(spark) / f32::from(SPARKS)) * rect.size() * reach;
        painter.circle_filled(centre, side * 0.06 * (1.0 - progress), GOLD);
    }
}
