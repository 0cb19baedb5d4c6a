//! Messages about files and devices. They stay along the foot of the window until dismissed.

use std::fmt::Display;

use eframe::egui::accesskit::Live;
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use parlour_core::words::sentence;

use crate::art::Icon;
use crate::layout::Cut;
use crate::theme::{CONTROL, GAP, Palette, ROUNDING, Type};
use crate::widgets::{Button, Text};

/// The newest message is on show, and the others wait behind it.
#[derive(Default)]
pub(crate) struct Notices {
    messages: Vec<String>,
    /// The latest word on saving, which the next one makes untrue.
    of_saving: String,
    have_changed: bool,
}

impl Notices {
    const PADDING: f32 = 6.0;
    /// The icon, the button and the gaps around them.
    const TRIMMINGS: f32 = 2.0 * (CONTROL + GAP + Self::PADDING);

    pub(crate) fn add(&mut self, message: String) {
        self.messages.retain(|other| *other != message);
        self.messages.push(message);
        self.have_changed = true;
    }

    pub(crate) fn tell_of_saving(&mut self, message: String) {
        let outdated = std::mem::replace(&mut self.of_saving, message.clone());
        self.messages.retain(|other| *other != outdated);
        self.add(message);
    }

    pub(crate) fn add_error(&mut self, error: impl Display) {
        self.add(sentence(&error.to_string()));
    }

    /// Whether there is anything new to draw since this was last asked.
    pub(crate) fn have_changed(&mut self) -> bool {
        std::mem::take(&mut self.have_changed)
    }

    /// Takes room off the bottom of `area`, so that a message never covers a game.
    pub(crate) fn make_room(&self, ui: &Ui, area: &mut Rect) -> Option<Rect> {
        let height = self.text(ui)?.height(ui.painter(), area.width() - Self::TRIMMINGS);
        Some(area.cut_bottom(height.clamp(CONTROL, 3.0 * CONTROL) + 2.0 * Self::PADDING, GAP))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, room: Option<Rect>) {
        let Some((room, text)) = room.zip(self.text(ui)) else { return };
        let palette = Palette::of(ui.ctx());
        let outline = Stroke::new(2.0, palette.problem);
        ui.painter().rect(room, ROUNDING, palette.panel, outline, StrokeKind::Inside);
        let mut inside = room.shrink(Self::PADDING);
        let icon = inside.cut_left(CONTROL, 0.0).at_most(vec2(26.0, 26.0));
        Icon::Warning.paint(ui.painter(), icon, palette.problem);
        let button = inside.cut_right(CONTROL, GAP).at_most(vec2(CONTROL, CONTROL));
        let message = text.place(ui, inside);
        ui.ctx().accesskit_node_builder(message.id, |node| node.set_live(Live::Assertive));
        if Button::of_icon(Icon::Cross, "Dismiss the message").place(ui, button) {
            self.messages.pop();
            self.have_changed = true;
        }
    }

    fn text(&self, ui: &Ui) -> Option<Text<'_>> {
        Some(Text::new(self.messages.last()?, Type::Body, Palette::of(ui.ctx()).ink))
    }
}
