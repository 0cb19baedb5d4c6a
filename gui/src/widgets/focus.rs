//! The keyboard: where the focus starts, how it looks, and which keys count.

use eframe::egui::{
    Color32, Context, CursorIcon, Event, FocusDirection, Id, InputState, Key, Memory, Modifiers,
    Painter, Rect, Response, Stroke, StrokeKind, Ui, vec2,
};

use super::theme::Palette;
use super::zoom::is_small;
use crate::services::words::is_mirrored;

fn keyboard_in_use() -> Id {
    Id::unique("keyboard-in-use")
}

fn typing() -> Id {
    Id::unique("typing")
}

/// Call before any widget. Notes how the player is playing, and drops keys that would do too much.
pub(crate) fn begin_frame(ctx: &Context) {
    let was_typing = ctx.data(|data| data.get_temp(typing())).unwrap_or(false);
    let by_keyboard = ctx.input_mut(|input| {
        input.events.retain(|event| match event {
            // Held down, these would press one thing after another.
            Event::Key { key: Key::Enter | Key::Space, repeat: true, .. } => false,
            // This Escape has already left the text field, and must not leave the screen too.
            Event::Key { key: Key::Escape, .. } => !was_typing,
            _ => true,
        });
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => Some(true),
            Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    if let Some(by_keyboard) = by_keyboard {
        ctx.data_mut(|data| data.insert_temp(keyboard_in_use(), by_keyboard));
    }
}

/// Does what Escape would do outside a text field. Call after [`begin_frame`].
pub(crate) fn press_escape(ctx: &Context) {
    let (key, modifiers) = (Key::Escape, Modifiers::NONE);
    ctx.memory_mut(Memory::stop_text_input);
    let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    ctx.input_mut(|input| input.events.push(press));
}

/// Call after every widget.
pub(crate) fn end_frame(ctx: &Context) {
    let is_typing = ctx.text_edit_focused();
    ctx.data_mut(|data| data.insert_temp(typing(), is_typing));
}

/// Whether to leave out what is only for a keyboard, as on a phone or for lack of room.
pub(crate) fn is_keyless(ctx: &Context) -> bool {
    let by_keyboard = ctx.data(|data| data.get_temp(keyboard_in_use())).unwrap_or(false);
    is_small(ctx) || ctx.input(InputState::has_touch_screen) && !by_keyboard
}

/// Whether `ui` can be reached, which it cannot from behind a dialog.
pub(crate) fn is_in_front(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Gives a control the focus if nothing else has it, so that Enter always does something.
pub(crate) fn offer(ui: &Ui, response: &Response) {
    // After Tab at the last control, egui is about to hand the focus to the first.
    let is_free = ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.key_pressed(Key::Tab));
    if is_free && response.enabled() && is_in_front(ui) {
        response.request_focus();
    }
}

/// Makes a painted control behave like one: a hand over it, and a ring when keys have reached it.
pub(crate) fn adorn(ui: &Ui, response: &Response, rounding: f32) {
    if response.hovered() && response.enabled() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    let by_keyboard = || ui.data(|data| data.get_temp(keyboard_in_use())).unwrap_or(false);
    if ui.memory(|memory| memory.has_focus(response.id)) && by_keyboard() {
        ring(ui.painter(), response.rect, rounding);
        if response.gained_focus() {
            ui.scroll_to_rect(response.rect.expand(12.0), None);
        }
    }
}

/// Two colours, so that it shows against the page and against the felt.
fn ring(painter: &Painter, rect: Rect, rounding: f32) {
    let colour = Palette::of(painter.ctx()).focus;
    painter.rect_stroke(rect, rounding, Stroke::new(6.0, Color32::WHITE), StrokeKind::Outside);
    painter.rect_stroke(rect, rounding, Stroke::new(3.5, colour), StrokeKind::Outside);
}

/// The keys pressed for `ui` since the last frame, in order, and whether each is only a repeat.
pub(crate) fn presses(ui: &Ui) -> Vec<(Key, bool)> {
    if !is_in_front(ui) {
        return Vec::new();
    }
    let press = |event: &Event| match *event {
        Event::Key { key, pressed: true, repeat, modifiers, .. }
            if !modifiers.command && !modifiers.ctrl && !modifiers.alt =>
        {
            Some((key, repeat))
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(press).collect())
}

/// Whether `key` has just been pressed for `ui`.
pub(crate) fn was_pressed(ui: &Ui, key: Key) -> bool {
    presses(ui).contains(&(key, false))
}

/// The arrow key that points towards the end of a line.
pub(crate) fn onward_key() -> Key {
    if is_mirrored() { Key::ArrowLeft } else { Key::ArrowRight }
}

/// Stops this frame's arrow keys from also moving the focus.
pub(crate) fn keep(ui: &Ui) {
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}

/// Call at the end of something that scrolls, so that text with no controls in it can be read.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let focused = ui.memory(Memory::focused).and_then(|id| ui.ctx().read_response(id));
    let is_inside = focused.is_some_and(|control| ui.clip_rect().contains(control.rect.center()));
    let (line, page) = (if is_inside { 0.0 } else { 48.0 }, 0.85 * ui.clip_rect().height());
    for (key, _) in presses(ui) {
        let distance = match key {
            Key::ArrowUp => line,
            Key::ArrowDown => -line,
            Key::PageUp => page,
            Key::PageDown => -page,
            _ => continue,
        };
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
