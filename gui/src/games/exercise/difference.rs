//! What was typed over what is right, letter by letter.

use eframe::egui::{Color32, Painter, Rect, Stroke, Ui, vec2};
use parlour_core::exercise::Marked;
use parlour_core::marking::Column;
use parlour_host::words::Direction;

use crate::services::words::say;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, FOUND, GAP, LOST, LOST_TINT, Palette, Type, WON};
use crate::widgets::{Text, describe, plate};

const LINE: f32 = 34.0;
const PADDING: f32 = 8.0;
/// That of an answer that fits on one line.
pub(super) const USUAL_HEIGHT: f32 = 2.0 * LINE + 2.0 * PADDING;

/// Shows it from the top of `room`, and returns the height that it takes. Two words that have little
/// in common are not compared, and nor are two that are too long for the room.
pub(super) fn show(ui: &mut Ui, room: Rect, marked: &Marked) -> f32 {
    const NARROWEST_LETTER: f32 = 19.0;
    const WIDEST_LETTER: f32 = 30.0;
    let columns = marked.difference();
    let across = (((room.width() - 2.0 * GAP) / NARROWEST_LETTER) as usize).max(1);
    let rows = columns.len().div_ceil(across);
    let height = rows as f32 * (2.0 * LINE + PADDING) + PADDING;
    let is_near = marked.is_near();
    let Some([typed, right]) =
        marked.typed.as_ref().filter(|_| rows > 0 && is_near && height <= room.height())
    else {
        return 0.0;
    };
    let rect = room.with_max_y(room.top() + height);
    plate(ui.painter(), rect);
    describe(ui, rect, "difference", || say!("spell-difference", typed, right));
    let mut inside = rect.shrink2(vec2(GAP, PADDING));
    for row in columns.chunks(columns.len().div_ceil(rows)) {
        let line = inside
            .cut_top(2.0 * LINE, PADDING)
            .at_most(vec2(row.len() as f32 * WIDEST_LETTER, f32::INFINITY));
        let mut cells: Vec<Rect> = line.cells_from_left(row.len(), row.len(), 1.0).collect();
        if Direction::of_first_letter(right) == Some(Direction::RightToLeft) {
            cells.reverse();
        }
        for (column, cell) in row.iter().zip(cells) {
            paint_column(ui.painter(), cell, column);
        }
    }
    height
}

/// A letter that differs is struck out or underlined as well as coloured.
fn paint_column(painter: &Painter, mut cell: Rect, Column { typed, right, differs }: &Column) {
    let (palette, above) = (Palette::of(painter.ctx()), cell.cut_top(LINE - 1.0, 2.0));
    let letter = |text: &str, rect: Rect, style, ink: Color32| {
        Text::new(text, style, ink).centred().paint(painter, rect);
    };
    if !differs {
        letter(typed, above, Type::Heading, palette.quiet);
        return letter(right, cell, Type::Heading, palette.ink);
    }
    painter.rect_filled(above, 5, LOST_TINT);
    letter(typed, above, Type::Heading, LOST);
    if !typed.is_empty() {
        let stroke = above.shrink2(vec2(3.0, 8.0));
        painter.line_segment([stroke.left_bottom(), stroke.right_top()], Stroke::new(1.5, LOST));
    }
    if !right.is_empty() {
        painter.rect_filled(cell, 5, FOUND);
        painter.hline(cell.x_range().shrink(3.0), cell.bottom() - 2.0, Stroke::new(2.0, WON));
        letter(right, cell, Type::Heading, CARD_INK);
    }
}
