//! The window's own field, which keeps its text and its caret from one word to the next.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Key, Modifiers, Rect, TextEdit, Ui};
use parlour_core::deck::LanguageTag;
use parlour_core::exercise::LONGEST_ANSWER;

use crate::widgets::field::Field;
use crate::widgets::theme::Type;
use crate::widgets::{field_id, focus};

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
        let mut characters = self.text.chars();
        let before: String = characters.by_ref().take(self.caret).collect();
        self.text = format!("{before}{letter}{}", characters.as_str());
        (self.caret, self.is_to_take_keyboard) = (self.caret + 1, true);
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
        let id = field_id(ui, "answer");
        if self.is_to_take_keyboard && focus::is_in_front(ui) {
            self.is_to_take_keyboard = false;
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.caret))));
            state.store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let field = Field {
            id,
            name,
            hint: "",
            style: Type::Title,
            most_characters: LONGEST_ANSWER,
            keeps_focus: true,
        };
        let mut typed = self.text.clone();
        let response = field.place(ui, rect, &mut typed);
        if is_open {
            self.text = typed;
        }
        let range = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        self.caret = range.map_or(self.caret, |range| range.primary.index.into());
        focus::offer(ui, &response);
        response.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
    }
}
