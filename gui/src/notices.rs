//! Messages about files and devices. They stay along the foot of the window until dismissed.

use std::fmt::Display;

use eframe::egui::accesskit::Live;
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use parlour_core::words::{count, sentence};
use parlour_host::decks::RowNote;

use crate::art::Icon;
use crate::layout::Cut;
use crate::theme::{CONTROL, GAP, Palette, ROUNDING, Type};
use crate::widgets::{Button, Text};
use crate::zoom::is_narrow;

/// The newest problem is on show, the others wait behind it, and news comes last.
#[derive(Default)]
pub(crate) struct Notices {
    messages: Vec<String>,
    /// The latest word on saving, which the next one makes untrue.
    of_saving: String,
    news: Option<News>,
    have_changed: bool,
}

/// Something that is no problem, and belongs to one screen.
struct News {
    words: String,
    /// Whether it is about how a deck was read, which can be looked into.
    has_review: bool,
    has_been_shown: bool,
}

/// Where each part of a notice goes.
struct Parts {
    icon: Rect,
    words: Rect,
    review: Option<Rect>,
    dismiss: Rect,
}

impl Notices {
    const PADDING: f32 = 6.0;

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

    /// Tells of pairs whose files could not be read, if there are any.
    pub(crate) fn add_left_out(&mut self, rows: &[RowNote]) {
        const EXPLAINED: usize = 3;
        if !rows.is_empty() {
            let reasons: Vec<_> =
                rows.iter().take(EXPLAINED).map(|note| format!("{}.", note.why)).collect();
            self.add(format!(
                "{} left out. {}",
                count(rows.len(), "pair was", "pairs were"),
                reasons.join(" ")
            ));
        }
    }

    pub(crate) fn inform(&mut self, words: String) {
        self.news = Some(News { words, has_review: false, has_been_shown: false });
        self.have_changed = true;
    }

    /// Says how a deck was read, with a button to change that.
    pub(crate) fn offer_review(&mut self, words: String) {
        self.news = Some(News { words, has_review: true, has_been_shown: false });
        self.have_changed = true;
    }

    /// News that came with the move is for the next screen, and stays.
    pub(crate) fn leave_screen(&mut self) {
        self.news.take_if(|news| news.has_been_shown);
    }

    /// Whether there is anything new to draw since this was last asked.
    pub(crate) fn have_changed(&mut self) -> bool {
        std::mem::take(&mut self.have_changed)
    }

    /// Takes room off the bottom of `area`, so that a message never covers a game.
    pub(crate) fn make_room(&self, ui: &Ui, area: &mut Rect) -> Option<Rect> {
        let text = self.text(ui)?;
        let height = text.height(ui.painter(), self.parts(ui, *area).words.width());
        Some(area.cut_bottom(height.clamp(CONTROL, 3.0 * CONTROL) + 2.0 * Self::PADDING, GAP))
    }

    fn parts(&self, ui: &Ui, room: Rect) -> Parts {
        let (mut words, is_narrow) = (room.shrink(Self::PADDING), is_narrow(ui.ctx()));
        let [icon, review, gap] =
            if is_narrow { [36.0, CONTROL, 6.0] } else { [CONTROL, 160.0, GAP] };
        let icon = words.cut_left(icon, 0.0).at_most(vec2(26.0, 26.0));
        let mut room_for = |width| words.cut_right(width, gap).at_most(vec2(width, CONTROL));
        let (dismiss, review) = (room_for(CONTROL), self.has_review().then(|| room_for(review)));
        Parts { icon, words, review, dismiss }
    }

    /// Returns whether the player has asked to review a deck.
    pub(crate) fn show(&mut self, ui: &mut Ui, room: Option<Rect>) -> bool {
        if let Some(news) = &mut self.news {
            news.has_been_shown = true;
        }
        let Some((room, text)) = room.zip(self.text(ui)) else { return false };
        let palette = Palette::of(ui.ctx());
        let (icon, colour) = if self.messages.is_empty() {
            (Icon::Info, palette.quiet)
        } else {
            (Icon::Warning, palette.problem)
        };
        ui.painter().rect(
            room,
            ROUNDING,
            palette.panel,
            Stroke::new(2.0, colour),
            StrokeKind::Inside,
        );
        let Parts { icon: badge, words, review, dismiss } = self.parts(ui, room);
        icon.paint(ui.painter(), badge, colour);
        let message = text.place(ui, words);
        ui.ctx().accesskit_node_builder(message.id, |node| node.set_live(Live::Assertive));
        let button = Button::new("Review or keep");
        let button = if is_narrow(ui.ctx()) { button.icon(Icon::Pencil).terse() } else { button };
        let is_asked = review.is_some_and(|rect| button.place(ui, rect));
        if Button::of_icon(Icon::Cross, "Dismiss the message").place(ui, dismiss) {
            if self.messages.pop().is_none() {
                self.news = None;
            }
            self.have_changed = true;
        }
        is_asked
    }

    fn has_review(&self) -> bool {
        self.messages.is_empty() && self.news.as_ref().is_some_and(|news| news.has_review)
    }

    fn text(&self, ui: &Ui) -> Option<Text<'_>> {
        let words = self.messages.last().or(self.news.as_ref().map(|news| &news.words))?;
        let style = if is_narrow(ui.ctx()) { Type::Small } else { Type::Body };
        Some(Text::new(words, style, Palette::of(ui.ctx()).ink))
    }
}
