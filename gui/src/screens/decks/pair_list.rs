//! The editor's list of pairs, one of which is selected.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::draft::Draft;
use super::pair_row;
use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Text, focus, is_pressed, list};

/// Lists the pairs that were `found`, or else all. Scrolls to the pair to `reveal`, and returns the
/// one that was pressed.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    (draft, found): (&Draft, Option<&[usize]>),
    selected: usize,
    reveal: Option<usize>,
) -> Option<usize> {
    let (palette, mut pressed) = (Palette::of(ui.ctx()), None);
    let rows = found.map_or(draft.pairs().len(), <[usize]>::len);
    let reveal = reveal
        .and_then(|index| found.map_or(Some(index), |found| found.binary_search(&index).ok()));
    list(ui, area, rows, reveal, |ui, place, mut row| {
        let index = found.map_or(place, |found| found[place]);
        let is_unmended = draft.is_unmended(index);
        let (pair, is_selected, clashes) =
            (&draft.pairs()[index], index == selected, draft.has_clash(index));
        let response = ui.interact(row, ui.scope_id().with(index), Sense::click());
        let name = || {
            let row = pair_row::name_of(index, pair);
            match (is_unmended, clashes) {
                (true, _) => say!("pair-row-unmended", row),
                (_, true) => say!("pair-row-clashing", row),
                _ => row,
            }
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
            .cut_end(if clashes || is_unmended || !is_narrow(ui.ctx()) { 28.0 } else { 0.0 }, 0.0)
            .at_most(vec2(18.0, 18.0));
        if clashes || is_unmended {
            Icon::Warning.paint(ui.painter(), mark, inks[2]);
        }
        pair_row::paint_pair(ui.painter(), row, index, pair, [inks[0], inks[1]]);
        focus::adorn(ui, &response, 8.0);
        pressed = pressed.or(is_pressed(&response).then_some(index));
    });
    if rows == 0 {
        Text::new(label!("editor-nothing-found"), Type::Body, palette.quiet)
            .centred()
            .place(ui, area.shrink(8.0));
    }
    pressed
}
