//! A whole number, to type or to step. It cannot be dragged, since a swipe is for scrolling.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::emath::Numeric;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, Key, Modifiers, Rect, TextEdit, Ui};
use parlour_host::words::with_western_digits;

use super::art::Icon;
use super::form::line;
use super::layout::Cut;
use super::theme::{CONTROL, Palette, ROUNDING, Type};
use super::{Button, Text, focus};
use crate::services::words::{locale, say};

/// Adds a labelled line for a number to type, or to change by `step`. It stays within `limits`.
pub(crate) fn number_row<N: Numeric>(
    ui: &mut Ui,
    what: &str,
    value: &mut N,
    limits: RangeInclusive<N>,
    step: N,
) {
    let [least, most, step] = [*limits.start(), *limits.end(), step].map(N::to_f64);
    let (palette, range) =
        (Palette::of(ui.ctx()), say!("number-range", least = least as u32, most = most as u32));
    let (mut label, mut rect) = line(ui);
    Text::new(what, Type::Body, palette.ink).paint(ui.painter(), label.cut_top(25.0, 0.0));
    let note = Text::new(&range, Type::Small, palette.quiet);
    if note.fits(ui.painter(), label) {
        note.paint(ui.painter(), label);
    }
    let (fewer, more) = (rect.cut_start(CONTROL, 6.0), rect.cut_end(CONTROL, 6.0));
    // The buttons stay enabled at the limits, so that they do not drop the focus.
    let mut number = value.to_f64();
    if Button::of_icon(Icon::Minus, &say!("number-fewer", what)).place(ui, fewer) {
        number -= step;
    }
    number = type_in(
        ui,
        rect,
        &say!("number-field", what, range),
        number.clamp(least, most),
        (least..=most, step),
    );
    if Button::of_icon(Icon::Plus, &say!("number-more", what)).place(ui, more) {
        number += step;
    }
    *value = N::from_f64(number.clamp(least, most));
}

/// Returns the number, which follows the typing as far as that is one.
fn type_in(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    mut number: f64,
    (limits, step): (RangeInclusive<f64>, f64),
) -> f64 {
    let id = ui.scope_id().with(name);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let mut typed: Option<String> = ui.data_mut(|data| data.remove_temp(id)).filter(|_| has_focus);
    let within_limits = |number: f64| number.round().clamp(*limits.start(), *limits.end());
    typed.take_if(|typed| {
        whole_number(typed).is_some_and(|meant| (within_limits(meant) - number).abs() > 0.5)
    });
    for (key, change) in [(Key::ArrowUp, step), (Key::ArrowDown, -step)] {
        if has_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            (number, typed) = (within_limits(number + change), None);
        }
    }
    let mut text = typed.clone().unwrap_or_else(|| number.to_string());
    if typed.is_none() {
        // All of it is selected, so that typing replaces it.
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.len()))));
        state.store(ui.ctx(), id);
    }
    let edit = TextEdit::singleline(&mut text).id(id).font(Type::Strong.font()).char_limit(12);
    let response = ui.place(rect, edit.align(Align2::CENTER_CENTER)).accessible_name(name);
    focus::adorn(ui, &response, ROUNDING.into());
    if response.changed() {
        // This field is egui's own, whose font has no other digits.
        text = with_western_digits(&text);
        number = whole_number(&text).map_or(number, within_limits);
    }
    if response.changed() || typed.is_some() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::SpinButton);
        node.set_numeric_value(number);
    });
    number
}

fn whole_number(typed: &str) -> Option<f64> {
    locale().numerals().read(typed)
}
