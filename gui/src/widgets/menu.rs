//! One of many values, chosen in a dialog.

use eframe::egui::{Rect, Ui, vec2};

use super::art::Icon;
use super::theme::CONTROL;
use super::{Button, dialog, row};
use crate::services::words::{label, say};

/// Adds a labelled line that shows the `current` value. Returns another, if one has been chosen.
pub(crate) fn menu_row<T>(
    ui: &mut Ui,
    what: &str,
    current: &str,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let rect = row(ui, what);
    menu(ui, rect, what, current, options.into_iter().map(|(value, label)| (value, label, "")))
}

/// A menu in `rect`, whose options may each have a caption.
pub(crate) fn menu<'a, T>(
    ui: &mut Ui,
    rect: Rect,
    what: &str,
    current: &str,
    options: impl IntoIterator<Item = (T, String, &'a str)>,
) -> Option<T> {
    behind(Button::new(current).trailing(Icon::Unfold), ui, rect, (what, current), options)
}

/// A menu where there is room for only an `icon`.
pub(crate) fn icon_menu<'a, T>(
    ui: &mut Ui,
    rect: Rect,
    icon: Icon,
    (what, current): (&str, &str),
    options: impl IntoIterator<Item = (T, String, &'a str)>,
) -> Option<T> {
    behind(Button::of_icon(icon, what), ui, rect, (what, current), options)
}

fn behind<'a, T>(
    button: Button<'_>,
    ui: &mut Ui,
    rect: Rect,
    (what, current): (&str, &str),
    options: impl IntoIterator<Item = (T, String, &'a str)>,
) -> Option<T> {
    let id = ui.scope_id().with(("menu", what));
    let name = say!("named-value", what, value = current);
    let is_pressed = button.known_as(what).named(&name).place(ui, rect);
    if !is_pressed && ui.data(|data| data.get_temp(id)) != Some(true) {
        return None;
    }
    let mut chosen = None;
    let left = dialog(ui.ctx(), what, &[((), Button::new(label!("cancel")))], |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (value, label, caption) in options {
            let height = if caption.is_empty() { CONTROL } else { CONTROL + 16.0 };
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let button = Button::new(&label).caption(caption);
            if (if label == current { button.primary().default() } else { button }).place(ui, rect)
            {
                chosen = Some(value);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, left.is_none() && chosen.is_none()));
    chosen
}
