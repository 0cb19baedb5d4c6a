//! A bar that shows shares of a whole.

use eframe::egui::{Color32, Painter, Rect};

use super::layout::Cut;
use super::theme::Palette;

/// Fills `rect` from its start with each of the `shares` of a `total`, in its colour.
pub(crate) fn paint_bar(painter: &Painter, rect: Rect, shares: &[(usize, Color32)], total: usize) {
    let rounding = rect.height() / 2.0;
    painter.rect_filled(rect, rounding, Palette::of(painter.ctx()).line);
    let mut so_far: usize = shares.iter().map(|(share, _)| share).sum();
    // From the last, so that each one's round end lies over the next.
    for &(share, colour) in shares.iter().rev().filter(|(share, _)| *share > 0) {
        let width = (rect.width() * so_far as f32 / total.max(1) as f32).max(rect.height());
        painter.rect_filled(rect.start(width), rounding, colour);
        so_far -= share;
    }
}
