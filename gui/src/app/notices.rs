//! Messages about files and devices. They lie along the foot of the screen that they are about.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use parlour_core::message;
use parlour_core::words::{Message, sentences};
use parlour_host::SaveNotice;
use parlour_host::decks::{Pack, RowNote};

use crate::services::platform::files;
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, ROUNDING, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Button, Text};

/// The newest problem is on show, the others wait behind it, and news comes last.
#[derive(Default)]
pub(super) struct Notices {
    problems: Vec<Problem>,
    /// The latest word on saving, which the next one makes untrue.
    of_saving: Option<Message>,
    news: Option<News>,
    have_changed: bool,
}

struct Problem {
    words: Message,
    /// Whether it is about the whole program, and so stays from one screen to the next.
    is_lasting: bool,
    has_been_shown: bool,
}

/// What the button on a piece of news does.
#[derive(Clone)]
pub(super) enum Offer {
    /// Shows how the deck was read.
    Preview,
    /// Brings back the removed deck of this name.
    Restore(String),
    /// Asks what languages this deck is in.
    Languages(Arc<Pack>),
}

/// Something that is no problem, and belongs to one screen.
struct News {
    words: Message,
    offer: Option<Offer>,
    has_been_shown: bool,
}

impl Offer {
    fn button(&self, ui: &Ui) -> Button<'static> {
        match self {
            Self::Preview if is_narrow(ui.ctx()) => {
                Button::of_icon(Icon::Pencil, label!("deck-preview"))
            }
            Self::Preview => Button::new(label!("deck-preview")),
            Self::Languages(_) => Button::new(label!("languages-choose")),
            Self::Restore(_) => Button::new(label!("undo")),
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

    /// Shows a sentence about a problem.
    pub(super) fn warn(&mut self, words: Message) {
        self.push(Problem { words, is_lasting: false, has_been_shown: false });
    }

    /// Shows a problem that stays until it is dismissed.
    pub(super) fn warn_lastingly(&mut self, words: Message) {
        self.push(Problem { words, is_lasting: true, has_been_shown: false });
    }

    /// Shows an error, which is a phrase, as a problem.
    pub(super) fn warn_of(&mut self, error: impl Into<Message>) {
        self.warn(error.into().as_sentence());
    }

    /// The value of a `result`. If it is an error, that is shown.
    pub(super) fn unless_failed<T>(&mut self, result: Result<T, impl Into<Message>>) -> Option<T> {
        result.map_err(|error| self.warn_of(error)).ok()
    }

    /// Tells of pairs whose files could not be read, if there are any.
    pub(super) fn warn_of_left_out(&mut self, rows: &[RowNote]) {
        const EXPLAINED: usize = 3;
        if let Some(remark) = RowNote::of_files_left_out(rows) {
            self.warn(remark.as_sentence());
        }
        let rows: Vec<&RowNote> = rows.iter().filter(|note| !note.keeps_its_pair()).collect();
        if !rows.is_empty() {
            let reasons =
                rows.iter().take(EXPLAINED).map(|note| message!("full-stop", phrase = note.why));
            self.warn(message!(
                "notice-left-out",
                pairs = rows.len(),
                reasons = sentences(reasons)
            ));
        }
    }

    fn push(&mut self, problem: Problem) {
        self.problems.retain(|other| other.words != problem.words);
        self.problems.push(problem);
        self.have_changed = true;
    }

    pub(super) fn tell_of_saving(&mut self, notice: &SaveNotice) {
        let words = files::explain(notice);
        if let Some(outdated) = self.of_saving.replace(words.clone()) {
            self.problems.retain(|problem| problem.words != outdated);
            self.news.take_if(|news| news.words == outdated);
        }
        if let SaveNotice::Failing(_) = notice { self.warn(words) } else { self.inform(words) }
    }

    /// Shows a sentence that is no problem.
    pub(super) fn inform(&mut self, words: Message) {
        self.news = Some(News { words, offer: None, has_been_shown: false });
        self.have_changed = true;
    }

    /// Shows a sentence that is no problem, with a button.
    pub(super) fn offer(&mut self, words: Message, offer: Offer) {
        self.news = Some(News { words, offer: Some(offer), has_been_shown: false });
        self.have_changed = true;
    }

    /// Takes away what has been said about this screen. Whatever came with the move from it is for
    /// the next one, and stays.
    pub(super) fn clear_shown(&mut self) {
        self.news.take_if(|news| news.has_been_shown);
        self.problems.retain(|problem| problem.is_lasting || !problem.has_been_shown);
    }

    /// Takes away the news, whose offer has been taken.
    pub(super) fn clear_news(&mut self) {
        self.news = None;
    }

    /// Whether there is anything new to draw since this was last asked.
    pub(super) fn have_changed(&mut self) -> bool {
        std::mem::take(&mut self.have_changed)
    }

    /// Takes room off the bottom of `area`, so that a message never covers a game.
    pub(super) fn make_room(&mut self, ui: &Ui, area: &mut Rect) -> Option<Rect> {
        // Whatever is added from here on is not drawn until the next frame.
        if let Some(news) = &mut self.news {
            news.has_been_shown = true;
        }
        for problem in &mut self.problems {
            problem.has_been_shown = true;
        }
        let words = self.words_on_show()?;
        let height = text(ui, &words).height(ui.painter(), self.parts(ui, *area).words.width());
        Some(area.cut_bottom(height.clamp(CONTROL, 3.0 * CONTROL) + 2.0 * Self::PADDING, GAP))
    }

    fn parts(&self, ui: &Ui, room: Rect) -> Parts {
        let (mut words, is_narrow) = (room.shrink(Self::PADDING), is_narrow(ui.ctx()));
        let [icon, gap] = if is_narrow { [36.0, 6.0] } else { [CONTROL, GAP] };
        let icon = words.cut_start(icon, 0.0).at_most(vec2(26.0, 26.0));
        let mut room_for = |width| words.cut_end(width, gap).at_most(vec2(width, CONTROL));
        let dismiss = room_for(CONTROL);
        let offer = self.on_offer().map(|offer| room_for(offer.button(ui).width(ui.painter())));
        Parts { icon, words, offer, dismiss }
    }

    /// Returns the offer that the player has taken, if any.
    pub(super) fn show(&mut self, ui: &mut Ui, room: Option<Rect>) -> Option<Offer> {
        let (room, sentence) = (room?, self.words_on_show()?);
        let palette = Palette::of(ui.ctx());
        let (icon, colour) = if self.problems.is_empty() {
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
        let label = text(ui, &sentence).place(ui, words);
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
        let mut taken = None;
        if let (Some(on_offer), Some(rect)) = (self.on_offer(), offer)
            && on_offer.button(ui).place(ui, rect)
        {
            taken = Some(on_offer.clone());
        }
        if Button::of_icon(Icon::Cross, label!("notice-dismiss")).place(ui, dismiss) {
            if self.problems.pop().is_none() {
                self.news = None;
            }
            self.have_changed = true;
        }
        taken
    }

    fn on_offer(&self) -> Option<&Offer> {
        self.news.as_ref().filter(|_| self.problems.is_empty())?.offer.as_ref()
    }

    fn words_on_show(&self) -> Option<String> {
        match (self.problems.last(), &self.news) {
            (Some(Problem { words, .. }), _) | (None, Some(News { words, .. })) => {
                Some(said(words))
            }
            (None, None) => None,
        }
    }
}

fn text<'a>(ui: &Ui, words: &'a str) -> Text<'a> {
    let style = if is_narrow(ui.ctx()) { Type::Small } else { Type::Body };
    Text::new(words, style, Palette::of(ui.ctx()).ink)
}
