//! What the window shows while files are dragged over it.

use eframe::egui::{Context, Id, LayerId, Order, Stroke, StrokeKind};

use crate::services::words::label;
use crate::widgets::Text;
use crate::widgets::theme::{MARGIN, Palette, Type};

/// Call after everything else has been drawn.
pub(crate) fn show_drop_hint(ctx: &Context) {
    if ctx.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let (palette, window) = (Palette::of(ctx), ctx.content_rect());
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop-hint")));
    painter.rect_filled(window, 0, palette.page.gamma_multiply(0.9));
    painter.rect_stroke(
        window.shrink(MARGIN),
        20,
        Stroke::new(4.0, palette.accent),
        StrokeKind::Inside,
    );
    Text::new(label!("drop-hint"), Type::Display, palette.ink)
        .centred()
        .paint(&painter, window.shrink(2.0 * MARGIN));
}
