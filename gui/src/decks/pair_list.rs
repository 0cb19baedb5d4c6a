//! A scrolling list that draws only the rows in view, and a pair as one such row.

use std::ops::Range;

use eframe::egui::{Align, Color32, Painter, Rect, ScrollArea, Ui, UiBuilder, vec2};
use parlour_core::deck::{Face, Pair};

use crate::layout::Cut;
use crate::memory::paint_sample;
use crate::theme::{GAP, Palette, Type};
use crate::widgets::{Text, focus, plate};

const ROW: f32 = 50.0;
/// Beside a tile, a label with less room than this would be broken up, and is left out.
const NARROWEST_LABEL: f32 = 70.0;

/// Fills `area` with `rows` rows, and scrolls to the one to `reveal` if it is out of view.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    rows: usize,
    reveal: Option<usize>,
    mut show_row: impl FnMut(&mut Ui, usize, Rect),
) {
    plate(ui.painter(), area);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("rows").max_rect(area.shrink(8.0)));
    ui.shrink_clip_rect(ui.max_rect());
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        &mut ui,
        ROW,
        rows,
        |ui, in_view: Range<usize>| {
            let top = ui.max_rect().top() - in_view.start as f32 * ROW;
            let across = ui.max_rect().with_max_x(ui.max_rect().right() - GAP).x_range();
            let rect = |index: usize| {
                Rect::from_x_y_ranges(
                    across,
                    top + index as f32 * ROW..=top + (index + 1) as f32 * ROW,
                )
            };
            for index in in_view {
                ui.allocate_space(vec2(0.0, ROW));
                if index % 2 == 1 {
                    ui.painter().rect_filled(rect(index), 8, Palette::of(ui.ctx()).page);
                }
                show_row(ui, index, rect(index));
            }
            if let Some(index) = reveal {
                ui.scroll_to_rect(rect(index), None);
            }
            focus::scroll_by_keys(ui);
        },
    );
}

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

/// What a screen reader calls the row.
pub(super) fn name_of(index: usize, pair: &Pair) -> String {
    let [first, second] = pair.each_ref().map(|face| match face {
        Face::Picture { label, .. } => format!("picture {label}"),
        Face::Sound { label, .. } => format!("sound {label}"),
        _ if face.label().is_empty() => "empty".into(),
        _ => face.label().into(),
    });
    format!("Pair {}: {first} and {second}", index + 1)
}
