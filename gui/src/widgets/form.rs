//! Controls for choosing things.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::layout::Cut;
use super::theme::{CONTROL, GAP, Palette, ROUNDING, Type};
use super::zoom::is_narrow;
use super::{Button, Text, focus, is_pressed};
use crate::services::words::say;

/// Of the width of a line.
const LABEL_SHARE: f32 = 0.34;

/// Adds a line with a label, and returns the room that is left for its control.
pub(crate) fn row(ui: &mut Ui, label: &str) -> Rect {
    let (left, right) = line(ui);
    Text::new(label, Type::Body, Palette::of(ui.ctx()).ink).place(ui, left);
    right
}

/// Adds a label, and returns the room under it for its control.
fn row_below(ui: &mut Ui, label: &str) -> Rect {
    const LABEL: f32 = 26.0;
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), LABEL + CONTROL));
    Text::new(label, Type::Body, Palette::of(ui.ctx()).ink).place(ui, rect.cut_top(LABEL, 0.0));
    rect
}

/// Adds a line with a `name`, and a `button` for it at the end. Returns whether that was pressed.
pub(crate) fn button_row(ui: &mut Ui, name: &str, button: Button<'_>) -> bool {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    let end = row.cut_end(button.width(ui.painter()), GAP);
    Text::new(name, Type::Strong, Palette::of(ui.ctx()).ink).place(ui, row);
    button.place(ui, end)
}

/// The room for a label and for its control.
pub(super) fn line(ui: &mut Ui) -> (Rect, Rect) {
    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    (line.cut_start(line.width() * LABEL_SHARE, GAP), line)
}

/// Adds a labelled line for choosing one of a few values.
pub(crate) fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    what: &str,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
) {
    let width = |(_, label): &(T, _)| {
        Text::new(AsRef::<str>::as_ref(label), Type::Strong, Color32::PLACEHOLDER)
            .width(ui.painter())
    };
    let needed = (options.iter().map(width).fold(0.0, f32::max) + 10.0) * options.len() as f32;
    let rect = if is_narrow(ui.ctx()) && needed > ui.available_width() * (1.0 - LABEL_SHARE) - GAP {
        row_below(ui, what)
    } else {
        row(ui, what)
    };
    choose(ui, rect, what, value, options);
}

/// One of a few values, all on show. `what` is being chosen, for screen readers.
pub(crate) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    what: &str,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
) {
    let palette = Palette::of(ui.ctx());
    ui.painter().rect(
        rect,
        ROUNDING,
        palette.control,
        Stroke::new(1.0, palette.line),
        StrokeKind::Inside,
    );
    let cells = rect.cells(options.len(), options.len(), 0.0);
    for ((option, label), target) in options.iter().zip(cells) {
        let label = label.as_ref();
        let cell = target.shrink(3.0);
        let response = ui.interact(target, ui.scope_id().with((what, label)), Sense::click());
        if is_pressed(&response) {
            *value = *option;
        }
        let is_chosen = value == option;
        let name = || say!("named-value", what, value = label);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name()));
        let (fill, text) = match (is_chosen, response.hovered()) {
            (true, _) => (palette.accent, Text::new(label, Type::Strong, palette.on_accent)),
            (false, true) => (palette.line, Text::new(label, Type::Body, palette.ink)),
            (false, false) => (palette.control, Text::new(label, Type::Body, palette.ink)),
        };
        ui.painter().rect_filled(cell, ROUNDING - 3, fill);
        text.centred().paint(ui.painter(), cell.at_most(vec2(cell.width() - 4.0, 32.0)));
        focus::adorn(ui, &response, f32::from(ROUNDING - 3));
    }
}
