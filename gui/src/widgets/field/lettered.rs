//! The text, the caret and the selection of a field, where egui would put its letters in the wrong places.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align, Event, Id, Key, Rangef, Rect, Response, Stroke, TextEdit, Ui};
use parlour_host::words::Direction;

use crate::services::lettering::Lettering;
use crate::services::words::is_mirrored;
use crate::widgets::Text;
use crate::widgets::theme::{Palette, Type};

/// egui's left arrow goes towards the start of a `text`, which may be on the right.
pub(super) fn follow_arrows(ui: &Ui, field: Id, text: &str) {
    if Lettering::direction_of(text) == Direction::LeftToRight
        || !ui.memory(|memory| memory.has_focus(field))
    {
        return;
    }
    ui.input_mut(|input| {
        for event in &mut input.events {
            match event {
                Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
                Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
                _ => {}
            }
        }
    });
}

/// Paints a `text` in the `room` of a `field`, and has the pointer move the caret among its letters.
pub(super) fn show(ui: &Ui, field: &Response, room: Rect, text: Text<'_>, style: Type) {
    let lettering = text.aligned(Align::Center).lettering(style.points());
    let Some(mut state) = TextEdit::load_state(ui.ctx(), field.id) else { return };
    let mut selected = state.cursor.char_range().unwrap_or_default();
    let line = Line::of(ui, field.id, lettering);
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter_at(room.expand(2.0)));

    let shift = line.shift_into(ui, field, room.x_range(), selected.primary.index.into());
    if let Some(pointed) = line.selection_by_pointer(ui, field, shift) {
        selected = pointed;
        state.cursor.set_char_range(Some(selected));
        state.store(ui.ctx(), field.id);
    }
    let height =
        Rangef::point(room.center().y).expand(style.points() * Lettering::LINE_HEIGHT / 2.0);
    let on_screen =
        |span: Rangef, height| Rect::from_x_y_ranges(span.min + shift..=span.max + shift, height);
    if field.has_focus() {
        let [first, last] = selected.sorted_cursors().map(|cursor| usize::from(cursor.index));
        for &span in line.spans.iter().take(last).skip(first) {
            painter.rect_filled(on_screen(span, height), 0, palette.focus.gamma_multiply(0.3));
        }
        let caret = line.caret_at(selected.primary.index.into());
        painter.vline(caret + shift, height, Stroke::new(2.0, palette.ink));
    }
    let rect = on_screen(line.ink.expand(2.0), room.y_range());
    lettering.sprite(ui.ctx(), rect.size()).paint(&painter, rect);
}

/// Where the characters of a field lie.
#[derive(Clone)]
struct Line {
    text: String,
    spans: Vec<Rangef>,
    /// How far it reaches without the spaces at its ends.
    ink: Rangef,
}

impl Line {
    /// It is shaped again only when its text has changed.
    fn of(ui: &Ui, field: Id, lettering: Lettering<'_>) -> Self {
        let last: Option<Self> = ui.data(|data| data.get_temp(field));
        last.filter(|last| last.text == lettering.text).unwrap_or_else(|| {
            let line = Self::new(lettering.text, lettering.spans());
            ui.data_mut(|data| data.insert_temp(field, line.clone()));
            line
        })
    }

    fn new(text: &str, spans: Vec<Rangef>) -> Self {
        let inked = text
            .chars()
            .zip(&spans)
            .filter(|(character, span)| *character != ' ' && span.span() > 0.0);
        let ink = inked
            .map(|(_, span)| *span)
            .reduce(|a, b| Rangef::new(a.min.min(b.min), a.max.max(b.max)));
        Self { text: text.into(), spans, ink: ink.unwrap_or(Rangef::point(0.0)) }
    }

    /// A space or a mark goes the way of the character before it if it lies beyond that one.
    fn runs_from_the_right(&self, place: usize) -> bool {
        let character = self.text.chars().nth(place).unwrap_or_default();
        match Direction::of_letter(character) {
            Some(direction) => direction == Direction::RightToLeft,
            None if character.is_numeric() => false,
            None if place > 0 => self.spans[place].center() < self.spans[place - 1].center(),
            None => Lettering::direction_of(&self.text) == Direction::RightToLeft,
        }
    }

    /// Where the caret is when so many `characters` come before it.
    fn caret_at(&self, characters: usize) -> f32 {
        let characters = characters.min(self.spans.len());
        let place = characters.saturating_sub(1);
        let Some(span) = self.spans.get(place) else { return 0.0 };
        let is_after_it = characters > 0;
        if is_after_it == self.runs_from_the_right(place) { span.min } else { span.max }
    }

    /// How far to move it, to be at the start of its `room` or else to have the `caret` in view.
    fn shift_into(&self, ui: &Ui, field: &Response, room: Rangef, caret: usize) -> f32 {
        let (at_left, at_right) = (room.min - self.ink.min, room.max - self.ink.max);
        let is_from_the_right = Lettering::direction_of(&self.text) == Direction::RightToLeft;
        let at_start = if is_from_the_right { at_right } else { at_left };
        if self.ink.span() <= room.span() {
            return if is_mirrored() { at_right } else { at_start };
        }
        if !field.has_focus() {
            return at_start;
        }
        let (id, caret) = (field.id.with("shift"), self.caret_at(caret));
        let last = ui.data(|data| data.get_temp(id)).unwrap_or(at_start);
        let shift = f32::clamp(last, at_right, at_left).clamp(room.min - caret, room.max - caret);
        ui.data_mut(|data| data.insert_temp(id, shift));
        shift
    }

    fn selection_by_pointer(&self, ui: &Ui, field: &Response, shift: f32) -> Option<CCursorRange> {
        let (now, pressed_at) =
            (field.interact_pointer_pos()?, ui.input(|input| input.pointer.press_origin()));
        let nearest = |x: f32| {
            let distance = |&place: &usize| (self.caret_at(place) + shift - x).abs();
            let place = (0..=self.spans.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            CCursor::new(place.unwrap_or_default())
        };
        if field.double_clicked() {
            return Some(CCursorRange::two(CCursor::new(0), CCursor::new(self.spans.len())));
        }
        // The release has no origin, and leaves a drag's selection as it is.
        let from = pressed_at.or(field.clicked().then_some(now))?;
        Some(CCursorRange::two(nearest(from.x), nearest(now.x)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each character is ten points wide, and `lefts` has where they start.
    fn carets(text: &str, lefts: &[u8]) -> Vec<u8> {
        let span = |&left: &u8| Rangef::new(left.into(), f32::from(left) + 10.0);
        let line = Line::new(text, lefts.iter().map(span).collect());
        (0..=lefts.len()).map(|place| line.caret_at(place) as u8).collect()
    }

    #[test]
    fn the_caret_follows_the_last_character_whichever_way_that_runs() {
        assert_eq!(carets("犬 x", &[0, 10, 20]), [0, 10, 20, 30]);
        assert_eq!(carets("אב ג", &[30, 20, 10, 0]), [40, 30, 20, 10, 0]);
        assert_eq!(carets("א 12", &[30, 20, 0, 10]), [40, 30, 20, 10, 20]);
    }
}
