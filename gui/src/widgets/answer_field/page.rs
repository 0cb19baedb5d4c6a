//! A real text field over the canvas, so that a phone's keyboard, input methods and right-to-left
//! words behave as they do anywhere else.

use eframe::egui::{Rect, Ui};
use parlour_core::deck::LanguageTag;
use parlour_core::exercise::LONGEST_ANSWER;
use wasm_bindgen::prelude::*;

use crate::widgets::focus;
use crate::widgets::theme::{Palette, ROUNDING};

#[wasm_bindgen(raw_module = "./field.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginField)]
    fn begin_field(longest: usize);
    #[wasm_bindgen(js_name = placeField)]
    fn place_field(bounds: &[f32], colours: Vec<String>, name: &str, language: &str, is_open: bool);
    #[wasm_bindgen(js_name = fieldText)]
    fn field_text() -> String;
    #[wasm_bindgen(js_name = insertInField)]
    fn insert_in_field(letter: char);
    #[wasm_bindgen(js_name = takeEnter)]
    fn take_enter() -> bool;
    #[wasm_bindgen(js_name = endFrame)]
    fn end_frame();
}

/// The page has one field, and it holds the text.
#[derive(Default)]
pub(crate) struct AnswerField(());

#[expect(clippy::unused_self, reason = "the native field holds its own text")]
impl AnswerField {
    /// Call at the end of every frame, to hide the field if that frame has not shown it.
    pub(crate) fn end_frame() {
        end_frame();
    }

    pub(crate) fn text(&self) -> String {
        field_text()
    }

    /// Empties it for the next word, and has it take the keyboard.
    pub(crate) fn begin(&mut self) {
        begin_field(LONGEST_ANSWER);
    }

    /// Types a `letter` at the caret.
    pub(crate) fn insert(&mut self, letter: char) {
        insert_in_field(letter);
    }

    /// Puts it in `rect`, under a `name`, and returns whether Enter was pressed in it. It takes text
    /// only while it `is_open`.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        (name, language): (&str, Option<LanguageTag>),
        is_open: bool,
    ) -> bool {
        let palette = Palette::of(ui.ctx());
        // The field would lie over a dialog, so behind one there is only its shape.
        ui.painter().rect_filled(rect, ROUNDING, palette.panel);
        if !focus::is_in_front(ui) {
            return false;
        }
        let rect = rect * ui.ctx().zoom_factor();
        let colours = [palette.panel, palette.ink, palette.focus].map(|colour| colour.to_hex());
        let language = language.map(|language| language.to_string()).unwrap_or_default();
        let bounds = [rect.left(), rect.top(), rect.width(), rect.height()];
        place_field(&bounds, colours.into(), name, &language, is_open);
        take_enter()
    }
}
