//! Messages about files and devices. They lie along the foot of the screen that they are about.

use std::fmt::Display;

use eframe::egui::accesskit::Live;
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use parlour_core::words::{count, sentence};
use parlour_host::SaveNotice;
use parlour_host::decks::RowNote;

use crate::art::Icon;
use crate::layout::Cut;
use crate::platform::files;
use crate::theme::{CONTROL, GAP, Palette, ROUNDING, Type};
use crate::widgets::{Button, Text};
use crate::zoom::is_narrow;

/// The newest problem is on show, the others wait behind it, and news comes last.
#[derive(Default)]
pub(crate) struct Notices {
    messages: Vec<Message>,
    /// The latest word on saving, which the next one makes untrue.
    of_saving: String,
    news: Option<News>,
    have_changed: bool,
}

/// A problem.
struct Message {
    words: String,
    /// Whether it is about the whole program, and so stays from one screen to the next.
    is_lasting: bool,
    has_been_shown: bool,
}

/// What the button on a piece of news does.
#[derive(Clone)]
pub(crate) enum Offer {
    /// Shows how the deck was read.
    Review,
    /// Restores the deck of this name.
    Undo(String),
}

/// Something that is no problem, and belongs to one screen.
struct News {
    words: String,
    offer: Option<Offer>,
    has_been_shown: bool,
}

impl Offer {
    fn button(&self, ui: &Ui) -> Button<'static> {
        match self {
            Self::Review if is_narrow(ui.ctx()) => Button::of_icon(Icon::Pencil, "Review or keep"),
            Self::Review => Button::new("Review or keep"),
            Self::Undo(_) => Button::new("Undo"),
        }
    }
}

/// Where each part of a notice goes.
struct Parts {
    icon: Rect,
    words: Rect,
    offer: Option<Rect>,
    dismiss: Rect,
}

impl Notices {
    const PADDING: f32 = 6.0;

    pub(crate) fn add(&mut self, words: String) {
        self.push(Message { words, is_lasting: false, has_been_shown: false });
    }

    /// Adds a problem that stays until it is dismissed.
    pub(crate) fn add_lasting(&mut self, words: String) {
        self.push(Message { words, is_lasting: true, has_been_shown: false });
    }

    fn push(&mut self, message: Message) {
        self.messages.retain(|other| other.words != message.words);
        self.messages.push(message);
        self.have_changed = true;
    }

    pub(crate) fn tell_of_saving(&mut self, notice: &SaveNotice) {
        let words = files::explain(notice);
        let outdated = std::mem::replace(&mut self.of_saving, words.clone());
        self.messages.retain(|other| other.words != outdated);
        if let SaveNotice::Failing(_) = notice {
            self.news.take_if(|news| news.words == outdated);
            self.add(words);
        } else {
            self.inform(words);
        }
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
        self.news = Some(News { words, offer: None, has_been_shown: false });
        self.have_changed = true;
    }

    /// The same with a button.
    pub(crate) fn offer(&mut self, words: String, offer: Offer) {
        self.news = Some(News { words, offer: Some(offer), has_been_shown: false });
        self.have_changed = true;
    }

    /// Takes away what has been said about this screen. Whatever came with the move from it is for
    /// the next one, and stays.
    pub(crate) fn clear_shown(&mut self) {
        self.news.take_if(|news| news.has_been_shown);
        self.messages.retain(|message| message.is_lasting || !message.has_been_shown);
    }

    /// Whether there is anything new to draw since this was last asked.
    pub(crate) fn have_changed(&mut self) -> bool {
        std::mem::take(&mut self.have_changed)
    }

    /// Takes room off the bottom of `area`, so that a message never covers a game.
    pub(crate) fn make_room(&mut self, ui: &Ui, area: &mut Rect) -> Option<Rect> {
        // Whatever is added from here on is not drawn until the next frame.
        let of_news = self.news.iter_mut().map(|news| &mut news.has_been_shown);
        for has_been_shown in
            of_news.chain(self.messages.iter_mut().map(|message| &mut message.has_been_shown))
        {
            *has_been_shown = true;
        }
        let text = self.text(ui)?;
        let height = text.height(ui.painter(), self.parts(ui, *area).words.width());
        Some(area.cut_bottom(height.clamp(CONTROL, 3.0 * CONTROL) + 2.0 * Self::PADDING, GAP))
    }

    fn parts(&self, ui: &Ui, room: Rect) -> Parts {
        let (mut words, is_narrow) = (room.shrink(Self::PADDING), is_narrow(ui.ctx()));
        let [icon, gap] = if is_narrow { [36.0, 6.0] } else { [CONTROL, GAP] };
        let icon = words.cut_left(icon, 0.0).at_most(vec2(26.0, 26.0));
        let mut room_for = |width| words.cut_right(width, gap).at_most(vec2(width, CONTROL));
        let dismiss = room_for(CONTROL);
        let offer = self.on_offer().map(|offer| room_for(offer.button(ui).width(ui.painter())));
        Parts { icon, words, offer, dismiss }
    }

    /// Returns the offer that the player has taken, if any.
    pub(crate) fn show(&mut self, ui: &mut Ui, room: Option<Rect>) -> Option<Offer> {
        let (room, text) = room.zip(self.text(ui))?;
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
        let Parts { icon: badge, words, offer, dismiss } = self.parts(ui, room);
        icon.paint(ui.painter(), badge, colour);
        let message = text.place(ui, words);
        ui.ctx().accesskit_node_builder(message.id, |node| node.set_live(Live::Assertive));
        let taken = self
            .on_offer()
            .filter(|on_offer| offer.is_some_and(|rect| on_offer.button(ui).place(ui, rect)))
            .cloned();
        if Button::of_icon(Icon::Cross, "Dismiss the message").place(ui, dismiss) {
            if self.messages.pop().is_none() {
                self.news = None;
            }
            self.have_changed = true;
        }
        taken
    }

    fn on_offer(&self) -> Option<&Offer> {
        self.news.as_ref().filter(|_| self.messages.is_empty())?.offer.as_ref()
    }

    fn text(&self, ui: &Ui) -> Option<Text<'_>> {
        let words = self
            .messages
            .last()
            .map(|message| &message.words)
            .or(self.news.as_ref().map(|news| &news.words))?;
        let style = if is_narrow(ui.ctx()) { Type::Small } else { Type::Body };
        Some(Text::new(words, style, Palette::of(ui.ctx()).ink))
    }
}
