//! The picture of Pac-Man on the home screen.

use eframe::egui::{Painter, Rect};

use crate::widgets::art;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{NIGHT, SLAB, TRAIL};

pub(crate) fn paint(painter: &Painter, rect: Rect) {
    const SCENE: &str = " ..O. <OOO.O...";
    let ctx = painter.ctx();
    let scene = art::felt(painter, rect, NIGHT).shrink(10.0).fit(5.0 / 3.0);
    for (symbol, cell) in SCENE.chars().zip(scene.cells_from_left(SCENE.len(), 5, 0.0)) {
        let part = |share: f32| cell.scale_from_center(share);
        let slab = if matches!(symbol, ' ' | '<') { TRAIL } else { SLAB };
        painter.rect_filled(part(0.92), cell.width() * 0.18, slab);
        match symbol {
            '<' => art::pac_man(ctx, 1.0, part(0.84).width()).paint(painter, part(0.84)),
            'O' => art::cookie(ctx, part(0.68).width()).paint(painter, part(0.68)),
            _ => {}
        }
    }
}
