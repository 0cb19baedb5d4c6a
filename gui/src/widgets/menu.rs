//! One of many values, chosen in a dialog.

use eframe::egui::{Ui, vec2};

use super::{Button, dialog, row};
use crate::art::Icon;
use crate::theme::CONTROL;

/// Adds a labelled line that shows the `current` value. Returns another, if one has been chosen.
pub(crate) fn menu_row<T>(
    ui: &mut Ui,
    what: &str,
    current: &str,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let (id, rect) = (ui.scope_id().with(("menu", what)), row(ui, what));
    let name = format!("{what}: {current}");
    let is_pressed =
        Button::new(current).known_as(what).named(&name).trailing(Icon::Unfold).place(ui, rect);
    if !is_pressed && ui.data(|data| data.get_temp(id)) != Some(true) {
        return None;
    }
    let mut chosen = None;
    let left = dialog(ui.ctx(), what, &[((), Button::new("Cancel"))], |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (value, label) in options {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
            let button = Button::new(&label);
            if (if label == current { button.primary().default() } else { button }).place(ui, rect)
            {
                chosen = Some(value);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, left.is_none() && chosen.is_none()));
    chosen
}
