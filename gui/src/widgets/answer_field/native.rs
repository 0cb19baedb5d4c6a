//! egui's own field. It puts right-to-left words in the wrong order, so it only takes the keys for
//! such scripts, and their lettering is painted over it.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align, Align2, Color32, Key, Modifiers, Rect, TextEdit, Ui, vec2};
use parlour_core::deck::LanguageTag;
use parlour_core::exercise::LONGEST_ANSWER;

use crate::services::lettering::Lettering;
use crate::widgets::theme::{GAP, Palette, ROUNDING, Type};
use crate::widgets::{Text, field_id, focus};

#[derive(Default)]
pub(crate) struct AnswerField {
    text: String,
    /// How many characters come before the caret.
    caret: usize,
    is_to_take_keyboard: bool,
}

impl AnswerField {
    pub(crate) fn text(&self) -> String {
        self.text.clone()
    }

    /// Empties it for the next word, and has it take the keyboard.
    pub(crate) fn begin(&mut self) {
        *self = Self { is_to_take_keyboard: true, ..Self::default() };
    }

    /// Types a `letter` at the caret.
    pub(crate) fn insert(&mut self, letter: char) {
        self.text = self.with_at_caret(letter);
        (self.caret, self.is_to_take_keyboard) = (self.caret + 1, true);
    }

    fn with_at_caret(&self, letter: char) -> String {
        let mut characters = self.text.chars();
        let before: String = characters.by_ref().take(self.caret).collect();
        format!("{before}{letter}{}", characters.as_str())
    }

    /// Puts it in `rect`, under a `name`, and returns whether Enter was pressed in it. It takes text
    /// only while it `is_open`.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        (name, _): (&str, Option<LanguageTag>),
        is_open: bool,
    ) -> bool {
        let (id, ink) = (field_id(ui, "answer"), Palette::of(ui.ctx()).ink);
        if self.is_to_take_keyboard && focus::is_in_front(ui) {
            self.is_to_take_keyboard = false;
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.caret))));
            state.store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let is_lettered = Lettering::is_needed_for(&self.text);
        let mut ui = ui.new_child(eframe::egui::UiBuilder::new());
        if is_lettered {
            ui.visuals_mut().text_cursor.stroke.color = Color32::TRANSPARENT;
        }
        let mut typed = self.text.clone();
        let edit = TextEdit::singleline(&mut typed)
            .id(id)
            .char_limit(LONGEST_ANSWER)
            .return_key(None)
            .font(Type::Title.font())
            .text_color(if is_lettered { Color32::TRANSPARENT } else { ink })
            .align(Align2::LEFT_CENTER)
            .margin(vec2(GAP, 0.0));
        let response = ui.place(rect, edit).accessible_name(name);
        if is_open {
            self.text = typed;
        }
        let range = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        self.caret = range.map_or(self.caret, |range| range.primary.index.into());
        if is_lettered {
            self.paint_lettering(&ui, rect, is_open && response.has_focus());
        }
        focus::offer(&ui, &response);
        focus::adorn(&ui, &response, ROUNDING.into());
        response.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
    }

    /// The caret is a character among the others, so that it is put in order with them. An upright one
    /// would pass for an alif or a vav.
    fn paint_lettering(&self, ui: &Ui, rect: Rect, has_caret: bool) {
        let text = if has_caret { self.with_at_caret('_') } else { self.text() };
        let side = if Lettering::is_right_to_left(&text) { Align::Max } else { Align::Min };
        Text::new(&text, Type::Title, Palette::of(ui.ctx()).ink)
            .aligned(side)
            .paint(ui.painter(), rect.shrink2(vec2(GAP, 2.0)));
    }
}
