//! Tiles that are only on show, and in no game.

use eframe::egui::{Painter, Rect};
use parlour_core::deck::{Deck, Face};

use super::paint::{Badge, Front, paint_fronts};
use super::pose::Pose;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, ROUNDING};

/// One face.
pub(crate) fn paint_sample(painter: &Painter, rect: Rect, face: &Face) {
    let front =
        Front { pose: Pose::at(rect), face: face.clone(), badge: Badge::None, is_heard: true };
    paint_fronts(painter, &[front]);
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
