//! Holds back what is typed straight after Enter or Tab until the focus has moved.
//!
//! On a slow device several keys arrive in one frame, and all would go to the field that was left.

use eframe::egui::plugin::Plugin;
use eframe::egui::{Context, Event, Key, RawInput, Ui};

#[derive(Default)]
pub(crate) struct TypeAhead {
    waiting: Vec<Event>,
}

impl Plugin for TypeAhead {
    fn debug_name(&self) -> &'static str {
        "type-ahead"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.splice(0..0, self.waiting.drain(..));
        self.waiting = input.events.split_off(for_one_frame(&input.events));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

/// How many of the first `events` are all meant for one control.
fn for_one_frame(events: &[Event]) -> usize {
    let (mut has_typed, mut has_moved_on) = (false, false);
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::Ime(_) if has_moved_on => {
                return index;
            }
            // egui moves the focus before it hands out the text that came first.
            Event::Key { key: Key::Tab, pressed: true, .. } if has_typed => return index,
            Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. } => has_moved_on = true,
            Event::Text(_) | Event::Ime(_) => has_typed = true,
            _ => {}
        }
    }
    events.len()
}
