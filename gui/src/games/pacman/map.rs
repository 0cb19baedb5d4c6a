//! The whole of a grid that is too large for the window, so that the last cookies can be found.

use eframe::egui::{
    Color32, ColorImage, Context, Painter, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions,
    vec2,
};
use parlour_core::pacman::{Cell, View};

use super::floor::centre_of;
use crate::widgets::art::Sprite;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GOLD, IVORY, NIGHT, TRAIL};

/// One pixel to a cell, with the number of moves that it is up to date with.
#[derive(Default)]
pub(super) struct Map(Option<(u32, TextureHandle)>);

impl Map {
    pub(super) fn paint(&mut self, painter: &Painter, room: Rect, view: &View, in_view: Rect) {
        let cells = vec2(view.size.columns.into(), view.size.rows.into());
        // A long, thin grid is stretched, so that it can be seen at all.
        let rect = room.fit((cells.x / cells.y).clamp(0.125, 8.0));
        self.0.take_if(|(moves, _)| *moves != view.moves);
        let (_, texture) = self.0.get_or_insert_with(|| (view.moves, texture(painter.ctx(), view)));
        painter.image(texture.id(), rect, Sprite::WHOLE, Color32::WHITE);

        let scale = rect.size() / cells;
        let frame =
            Rect::from_min_size(rect.min + in_view.min.to_vec2() * scale, in_view.size() * scale);
        painter.rect_stroke(frame, 0, Stroke::new(1.5, IVORY), StrokeKind::Inside);
        painter.circle(
            rect.min + centre_of(view.position) * scale,
            4.5,
            GOLD,
            Stroke::new(1.5, NIGHT),
        );
    }
}

fn texture(ctx: &Context, view: &View) -> TextureHandle {
    let colour = |cell: &Cell| match cell {
        Cell::Unvisited => NIGHT,
        Cell::Visited => TRAIL,
        Cell::Cookie => Color32::from_rgb(0xe8, 0xa0, 0x48),
    };
    let size = [view.size.columns, view.size.rows].map(usize::from);
    let image = ColorImage::new(size, view.cells.iter().map(colour).collect());
    ctx.load_texture("map", image, TextureOptions::NEAREST)
}
