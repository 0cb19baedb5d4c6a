//! A pair as one row of a list.

use eframe::egui::{Align, Color32, Painter, Rect, vec2};
use parlour_core::deck::{Face, Pair};

use crate::games::memory::paint_sample;
use crate::services::words::say;
use crate::widgets::Text;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Type};

/// Beside a tile, a label with less room than this would be broken up, and is left out.
const NARROWEST_LABEL: f32 = 70.0;

pub(super) fn paint_pair(
    painter: &Painter,
    row: Rect,
    index: usize,
    pair: &Pair,
    [ink, quiet]: [Color32; 2],
) {
    let (mut row, number) = (row.shrink(4.0), if index < 999 { 28.0 } else { 54.0 });
    Text::new(&(index + 1).to_string(), Type::Small, quiet)
        .aligned(Align::Max)
        .paint(painter, row.cut_left(number, GAP).at_most(vec2(number, 18.0)));
    for (face, mut cell) in pair.iter().zip(row.cells(2, 2, GAP)) {
        let has_tile = !matches!(face, Face::Text { .. });
        if has_tile {
            paint_sample(painter, cell.cut_left(cell.height(), 8.0), face);
        }
        if !has_tile || cell.width() >= NARROWEST_LABEL {
            let style = if cell.width() < 2.0 * NARROWEST_LABEL { Type::Small } else { Type::Body };
            Text::new(face.label(), style, ink).paint(painter, cell);
        }
    }
}

/// Takes the room for a `lesson` off a `row`, so that the rows with none still line up. On a phone
/// it goes above the words.
pub(super) fn paint_lesson(painter: &Painter, row: &mut Rect, lesson: Option<&str>, ink: Color32) {
    const FOR_A_COLUMN: f32 = 420.0;
    let (place, align) = match lesson {
        _ if row.width() >= FOR_A_COLUMN => (row.cut_right(row.width() * 0.2, 0.0), Align::Max),
        Some(_) => (row.cut_top(17.0, 0.0), Align::Min),
        None => return,
    };
    Text::new(lesson.unwrap_or_default(), Type::SmallStrong, ink)
        .aligned(align)
        .paint(painter, place.shrink2(vec2(8.0, 0.0)));
}

/// What a screen reader calls the row.
pub(super) fn name_of(index: usize, pair: &Pair) -> String {
    let [first, second] = pair.each_ref().map(|face| match face {
        Face::Picture { label, .. } => say!("pair-row-picture", label),
        Face::Sound { label, .. } => say!("pair-row-sound", label),
        _ if face.label().is_empty() => say!("pair-row-empty"),
        _ => face.label().into(),
    });
    say!("pair-row", first, second, number = index + 1)
}
