//! One of many values, chosen in a dialog.

use eframe::egui::{Id, Rect, Ui, vec2};
use parlour_host::decks::plain;

use super::art::Icon;
use super::layout::Cut;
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

/// The options of a long menu: the `first`, and then the `others` in the order of their names. They
/// are named only while the menu is open.
pub(crate) fn alphabetical<T: Copy>(
    first: T,
    others: impl IntoIterator<Item = T>,
    name_of: impl Fn(T) -> String,
) -> impl Iterator<Item = (T, String)> {
    std::iter::once_with(move || {
        let mut named: Vec<_> = others.into_iter().map(|value| (value, name_of(value))).collect();
        named.sort_by_cached_key(|(_, name)| dictionary_order(name));
        named.insert(0, (first, name_of(first)));
        named
    })
    .flatten()
}

/// A key that sorts names without regard to case or accents. Unicode has three Ukrainian letters
/// after the rest of the alphabet, so each is put after the letter that it follows there.
fn dictionary_order(name: &str) -> String {
    let after = |letter| format!("{letter}{}", char::MAX);
    plain(name).replace('ґ', &after('г')).replace('є', &after('е')).replace('і', &after('и'))
}

/// Adds a labelled line for choosing any number of `options`. Choosing `none` of them has that label.
pub(crate) fn several_row<T: PartialEq>(
    ui: &mut Ui,
    (what, current): (&str, &str),
    none: &str,
    chosen: &mut Vec<T>,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let rect = row(ui, what);
    let Some(id) = opened(Button::new(current).trailing(Icon::Unfold), ui, rect, (what, current))
    else {
        return;
    };
    let left =
        dialog(ui.ctx(), what, &[((), Button::new(label!("done")).primary().default())], |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let mut is_pressed = |label: &str, is_chosen: bool| {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
                let name = if is_chosen { say!("menu-ticked", label) } else { label.into() };
                let button = Button::new(label).known_as(label).named(&name);
                (if is_chosen { button.icon(Icon::Tick).primary() } else { button }).place(ui, rect)
            };
            if is_pressed(none, chosen.is_empty()) {
                chosen.clear();
            }
            for (value, label) in options {
                let place = chosen.iter().position(|other| *other == value);
                match (is_pressed(&label, place.is_some()), place) {
                    (true, Some(place)) => drop(chosen.remove(place)),
                    (true, None) => chosen.push(value),
                    (false, _) => {}
                }
            }
        });
    ui.data_mut(|data| data.insert_temp(id, left.is_none()));
}

/// Places the `button` of a menu. Returns the id under which it is remembered to be open, if it is.
fn opened(
    button: Button<'_>,
    ui: &mut Ui,
    rect: Rect,
    (what, current): (&str, &str),
) -> Option<Id> {
    let id = ui.scope_id().with(("menu", what));
    let name = say!("named-value", what, value = current);
    let is_pressed = button.known_as(what).named(&name).place(ui, rect);
    (is_pressed || ui.data(|data| data.get_temp(id)) == Some(true)).then_some(id)
}

/// A menu in `rect`, whose options may each have a caption.
pub(crate) fn menu<'a, T>(
    ui: &mut Ui,
    rect: Rect,
    what: &str,
    current: &str,
    options: impl IntoIterator<Item = (T, String, &'a str)>,
) -> Option<T> {
    menu_with_icon(ui, rect, None, (what, current), options)
}

/// The same with an `icon` on its button.
pub(crate) fn menu_with_icon<'a, T>(
    ui: &mut Ui,
    rect: Rect,
    icon: Option<Icon>,
    (what, current): (&str, &str),
    options: impl IntoIterator<Item = (T, String, &'a str)>,
) -> Option<T> {
    let button = Button::new(current).trailing(Icon::Unfold);
    let button = icon.map_or(button, |icon| button.icon(icon));
    let id = opened(button, ui, rect, (what, current))?;
    let mut chosen = None;
    let left = dialog(ui.ctx(), what, &[((), Button::new(label!("cancel")))], |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let options: Vec<_> = options.into_iter().collect();
        let columns = columns_for(&options, ui.available_width());
        let mut cells = Vec::new().into_iter();
        for (value, label, caption) in options {
            if cells.len() == 0 {
                let height = if caption.is_empty() { CONTROL } else { CONTROL + 16.0 };
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
                cells = row.cells(columns, columns, 6.0).collect::<Vec<_>>().into_iter();
            }
            let Some(rect) = cells.next() else { break };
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

/// Many short options, such as languages, go side by side.
fn columns_for<T>(options: &[(T, String, &str)], width: f32) -> usize {
    const MANY: usize = 10;
    const SHORT: usize = 22;
    let is_short = |(_, label, caption): &(T, String, &str)| {
        caption.is_empty() && label.chars().count() <= SHORT
    };
    if options.len() >= MANY && options.iter().all(is_short) {
        (width / 150.0).clamp(2.0, 3.0) as usize
    } else {
        1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_in_the_order_of_their_own_alphabet() {
        let german = ["Chinesisch", "Dänisch", "Deutsch"];
        let ukrainian = ["Англійська", "Гінді", "Грецька", "Естонська", "Іврит", "Корейська"];
        assert!(german.is_sorted_by_key(|name| dictionary_order(name)));
        assert!(ukrainian.is_sorted_by_key(|name| dictionary_order(name)));
    }
}
