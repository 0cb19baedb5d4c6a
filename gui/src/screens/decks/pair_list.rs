//! The editor's list of pairs, one of which is selected.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::draft::Draft;
use super::pair_row;
use crate::services::words::say;
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::Palette;
use crate::widgets::zoom::is_narrow;
use crate::widgets::{focus, is_pressed, list};

/// Scrolls to the pair to `reveal`, and returns the one that was pressed.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    draft: &Draft,
    selected: usize,
    reveal: Option<usize>,
) -> Option<usize> {
    let (palette, mut pressed) = (Palette::of(ui.ctx()), None);
    list(ui, area, draft.pairs().len(), reveal, |ui, index, mut row| {
        let (pair, is_selected, clashes) =
            (&draft.pairs()[index], index == selected, draft.has_clash(index));
        let response = ui.interact(row, ui.scope_id().with(index), Sense::click());
        let name = || {
            let row = pair_row::name_of(index, pair);
            if clashes { say!("pair-row-clashing", row) } else { row }
        };
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_selected, name()));
        let inks = if is_selected {
            [palette.on_accent; 3]
        } else {
            [palette.ink, palette.quiet, palette.problem]
        };
        if is_selected || response.hovered() {
            ui.painter().rect_filled(
                row,
                8,
                if is_selected { palette.accent } else { palette.line },
            );
        }
        let mark = row
            .cut_right(if clashes || !is_narrow(ui.ctx()) { 28.0 } else { 0.0 }, 0.0)
            .at_most(vec2(18.0, 18.0));
        if clashes {
            Icon::Warning.paint(ui.painter(), mark, inks[2]);
        }
        pair_row::paint_pair(ui.painter(), row, index, pair, [inks[0], inks[1]]);
        focus::adorn(ui, &response, 8.0);
        pressed = pressed.or(is_pressed(&response).then_some(index));
    });
    pressed
}
