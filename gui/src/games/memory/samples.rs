//! Tiles that are only on show, and in no game.

use eframe::egui::{Painter, Rect};
use parlour_core::deck::{Deck, Face, Media};

use super::pose::Pose;
use super::tile::{self, Front, Mark};
use crate::widgets::art;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, ROUNDING};

/// The picture of the game on the home screen.
pub(super) fn paint_poster(painter: &Painter, rect: Rect) {
    let felt = art::felt(painter, rect, Palette::of(painter.ctx()).felt);
    let fox = Face::of_picture("fox", Media::Emoji("🦊".into()));
    for (index, rect) in felt.shrink(10.0).fit(1.52).cells(6, 3, 6.0).enumerate() {
        match index {
            1 | 5 => paint_sample(painter, rect, &fox),
            _ => tile::paint_back(painter, Pose::at(rect), None),
        }
    }
}

/// One face.
pub(crate) fn paint_sample(painter: &Painter, rect: Rect, face: &Face) {
    let front =
        Front { pose: Pose::at(rect), face: face.clone(), mark: Mark::None, is_heard: true };
    tile::paint_fronts(painter, &[front]);
}

/// One of a deck's pairs, on a patch of felt.
pub(crate) fn paint_sample_pair(painter: &Painter, rect: Rect, deck: &Deck) {
    /// Counted from 1. The first pairs are the dullest: 1 + 1.
    const SAMPLE: usize = 3;
    painter.rect_filled(rect, ROUNDING - 3, Palette::of(painter.ctx()).felt);
    let room = rect.shrink(rect.width() * 0.05).fit(2.08);
    let sample = deck.pairs().iter().take(SAMPLE).next_back().into_iter().flatten();
    for (face, cell) in sample.zip(room.cells(2, 2, room.width() * 0.04)) {
        paint_sample(painter, cell, face);
    }
}
