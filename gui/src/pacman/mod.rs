//! Pac-Man.

mod choices;
mod floor;
mod grid;
mod map;

pub(crate) use choices::Choices;
use eframe::egui::{Painter, Rect};
pub(crate) use grid::Grid;

use crate::art;
use crate::layout::Cut;
use crate::theme::{NIGHT, TRAIL};

/// The picture of the game on the home screen.
pub(crate) fn poster(painter: &Painter, rect: Rect) {
    let ctx = painter.ctx();
    let scene = art::felt(painter, rect, NIGHT).shrink(10.0).fit(1.52);
    for (index, cell) in scene.cells(6, 3, 4.0).enumerate() {
        let side = cell.width();
        if matches!(index, 0 | 3) {
            painter.rect_filled(cell, side * 0.2, TRAIL);
        }
        match index {
            3 => art::pac_man(ctx, 1.0, side * 0.9)
                .paint(painter, cell.scale_from_center(0.9).fit(1.0)),
            2 | 4 | 5 => {
                art::cookie(ctx, side * 0.6).paint(painter, cell.scale_from_center(0.6).fit(1.0));
            }
            1 => drop(painter.circle_filled(cell.center(), side * 0.06, TRAIL)),
            _ => {}
        }
    }
}
