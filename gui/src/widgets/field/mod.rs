//! A line of text to type.
//!
//! egui's own field takes the keys and holds the caret. It cannot show every script, so for those it is
//! unseen, and `lettered` draws the text.

mod lettered;

use eframe::egui::{
    Align, Align2, Color32, Id, Key, Modifiers, Rect, Response, TextEdit, Ui, UiBuilder, Visuals,
    vec2,
};

use super::theme::{GAP, Palette, ROUNDING, Type};
use super::{Text, focus};
use crate::services::lettering::Lettering;
use crate::services::words::is_mirrored;

/// The characters of a name that a [`field`] takes.
pub(crate) const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) id: Id,
    /// For screen readers.
    pub(super) name: &'a str,
    /// What it shows while it is empty.
    pub(super) hint: &'a str,
    pub(super) style: Type,
    pub(super) most_characters: usize,
    /// Whether it still has the keyboard after Enter.
    pub(super) keeps_focus: bool,
}

/// A field for `what`, of at most this many `characters`.
pub(crate) fn field(
    ui: &mut Ui,
    rect: Rect,
    what: &str,
    text: &mut String,
    hint: &str,
    characters: usize,
) -> Response {
    Field::new(ui, what, hint, characters).place(ui, rect, text)
}

/// One of several fields that Enter leads through. It keeps the keyboard until the next
/// takes it, or a phone would put its own away. Returns whether Enter was pressed.
pub(crate) fn chained_field(
    ui: &mut Ui,
    rect: Rect,
    what: &str,
    text: &mut String,
    hint: &str,
    characters: usize,
) -> bool {
    let field = Field { keeps_focus: true, ..Field::new(ui, what, hint, characters) };
    field.place(ui, rect, text).has_focus()
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// What the field for `what` goes by, for giving it the focus before it is shown.
pub(crate) fn field_id(ui: &Ui, what: &str) -> Id {
    ui.scope_id().with(what)
}

impl<'a> Field<'a> {
    fn new(ui: &Ui, name: &'a str, hint: &'a str, most_characters: usize) -> Self {
        Self {
            id: field_id(ui, name),
            name,
            hint,
            style: Type::Body,
            most_characters,
            keeps_focus: false,
        }
    }

    pub(super) fn place(self, ui: &mut Ui, rect: Rect, text: &mut String) -> Response {
        let (palette, inside) = (Palette::of(ui.ctx()), rect.shrink2(vec2(GAP, 2.0)));
        let was_lettered = Lettering::is_needed_for(text);
        let mut ui = ui.new_child(UiBuilder::new());
        if was_lettered {
            hide_caret(ui.visuals_mut());
            lettered::follow_arrows(&ui, self.id, text);
        }
        let side = if is_mirrored() { Align::Max } else { Align::Min };
        let edit = TextEdit::singleline(text)
            .id(self.id)
            .char_limit(self.most_characters)
            .font(self.style.font())
            .text_color(if was_lettered { Color32::TRANSPARENT } else { palette.ink })
            .align(Align2([side, Align::Center]))
            .margin(vec2(GAP, 0.0));
        let edit = if self.keeps_focus { edit.return_key(None) } else { edit };
        let response = ui.place(rect, edit).accessible_name(self.name);
        if text.is_empty() {
            Text::new(self.hint, self.style, palette.quiet)
                .paint(ui.painter(), inside.shrink2(vec2(0.0, 8.0)));
        } else if was_lettered {
            lettered::show(
                &ui,
                &response,
                inside,
                Text::new(text, self.style, palette.ink),
                self.style,
            );
        }
        if Lettering::is_needed_for(text) != was_lettered {
            ui.ctx().request_repaint();
        }
        if !self.hint.is_empty() {
            ui.ctx().accesskit_node_builder(self.id, |node| node.set_placeholder(self.hint));
        }
        focus::adorn(&ui, &response, ROUNDING.into());
        response
    }
}

fn hide_caret(visuals: &mut Visuals) {
    visuals.text_cursor.stroke.color = Color32::TRANSPARENT;
    visuals.selection.bg_fill = Color32::TRANSPARENT;
    visuals.ime_composition.active_underline_stroke.color = Color32::TRANSPARENT;
    visuals.ime_composition.inactive_underline_stroke.color = Color32::TRANSPARENT;
}
