//! A scrolling list that draws only the rows in view.

use std::ops::Range;

use eframe::egui::{Rect, Ui, UiBuilder, vec2};

use super::scrolling::scroll_area;
use super::theme::{GAP, Palette};
use super::{focus, plate};

const ROW: f32 = 50.0;

/// Fills `area` with `rows` rows, and scrolls to the one to `reveal` if it is out of view.
pub(crate) fn list(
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
    scroll_area().auto_shrink(false).show_rows(&mut ui, ROW, rows, |ui, in_view: Range<usize>| {
        let top = ui.max_rect().top() - in_view.start as f32 * ROW;
        let across = ui.max_rect().with_max_x(ui.max_rect().right() - GAP).x_range();
        let rect = |index: usize| {
            Rect::from_x_y_ranges(across, top + index as f32 * ROW..=top + (index + 1) as f32 * ROW)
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
    });
}
