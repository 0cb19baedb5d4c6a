//! One deck: a button for each thing to do with it, its lessons, and a learner's progress.

mod forecast;
mod progress;

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::GameKind;
use parlour_core::learning::Activity;
use parlour_core::words::{Message, capitalised};
use parlour_host::decks::Catalogue;

pub(crate) use self::progress::DeckProgress;
use super::learners::LearnerForm;
use super::{Bookmark, DeckRequest, Request};
use crate::games::exercise::DeckGame;
use crate::games::{LastChoices, deck_title};
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Button, Text, page, panel, side_by_side, title_bar};

#[derive(Default)]
pub(crate) struct DeckPage {
    learner_form: LearnerForm,
}

/// One frame of the page.
struct Frame<'a> {
    screen: &'a mut DeckPage,
    choices: LastChoices,
    decks: &'a Catalogue,
    deck_name: &'a str,
    progress: Option<&'a Result<DeckProgress, Message>>,
    requests: Vec<Request>,
}

impl DeckPage {
    /// There is no `progress` until it has been read.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        last_choices: &LastChoices,
        decks: &Catalogue,
        progress: Option<&Result<DeckProgress, Message>>,
    ) -> Vec<Request> {
        let whole = last_choices.memory.deck.whole_in(decks);
        let deck_name = whole.as_ref().map_or("", |pack| pack.deck().name());
        let title = deck_title(deck_name);
        let tools = [((), Button::new(label!("your-decks")).icon(Icon::Folder))];
        let (go_home, to_decks) = title_bar(ui, &mut area, &title, &tools);
        let choices = last_choices.clone();
        let mut frame =
            Frame { screen: self, choices, decks, deck_name, progress, requests: Vec::new() };
        // Gentle play has no progress to show beside its choices.
        let widest = if frame.is_gentle() { 600.0 } else { 1180.0 };
        page(ui, area, widest, |ui| match &whole {
            Ok(_) => frame.show(ui),
            Err(why) => drop(
                Text::new(&said(why.as_sentence()), Type::Body, Palette::of(ui.ctx()).quiet)
                    .show(ui),
            ),
        });
        let Frame { choices, mut requests, .. } = frame;
        if choices != *last_choices {
            requests.insert(0, Request::SetLastChoices(Box::new(choices)));
        }
        requests.extend(to_decks.map(|()| Request::GoTo(Bookmark::Decks)));
        requests.extend(go_home.then_some(Request::GoTo(Bookmark::Home)));
        requests
    }
}

impl Frame<'_> {
    fn show(&mut self, ui: &mut Ui) {
        if is_narrow(ui.ctx()) || self.is_gentle() {
            self.show_games(ui);
            self.show_progress(ui);
            self.show_options(ui);
            return self.show_details(ui);
        }
        let choices = |frame: &mut Self, ui: &mut Ui| {
            frame.show_games(ui);
            frame.show_options(ui);
        };
        let progress = |frame: &mut Self, ui: &mut Ui| {
            frame.show_progress(ui);
            frame.show_details(ui);
        };
        side_by_side(ui, 0.5, self, [choices, progress]);
    }

    fn is_gentle(&self) -> bool {
        self.choices.memory.deck.gentle.is_some()
    }

    fn show_games(&mut self, ui: &mut Ui) {
        let is_gentle = self.is_gentle();
        let pressed = panel(ui, label!("deck-page-games"), |ui| {
            let learn = (!is_gentle).then(|| self.learn_button(ui)).flatten();
            let pressed = learn.or(game_buttons(ui, is_gentle));
            #[cfg(not(target_family = "wasm"))]
            if !is_gentle {
                self.requests.extend(super::class::open_button(ui));
            }
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
            for ((way, button), cell) in
                super::handout::buttons().into_iter().zip(row.cells(2, 2, gap(ui)))
            {
                self.requests
                    .extend(button.place(ui, cell).then_some(Request::HandOutChosenDeck(way)));
            }
            self.choices.memory.deck.show_gentle_switch(ui);
            pressed
        });
        self.requests.extend(pressed.map(Request::StartOnDeck));
    }

    fn show_options(&mut self, ui: &mut Ui) {
        self.choices.memory.deck.show_part_and_sides(ui, self.decks);
        if self.is_gentle() {
            return;
        }
        panel(ui, label!("deck-page-options"), |ui| {
            self.choices.exercise.show(ui, self.deck_name);
            if Button::new(label!("deck-page-set-up")).icon(Icon::Settings).show(ui) {
                self.requests.push(Request::GoTo(Bookmark::SetUp(GameKind::Memory)));
            }
        });
    }

    fn learn_button(&self, ui: &mut Ui) -> Option<DeckGame> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 72.0));
        let (game, label, caption) = match self.progress {
            Some(Ok(DeckProgress { today: [0, 0], has_more, outlook, .. })) => {
                let game = has_more.then_some(DeckGame::LearnMore);
                let label =
                    if game.is_some() { label!("learn-more") } else { label!("learn-title") };
                (game, label, say!("learn-done-today", outlook))
            }
            Some(Ok(DeckProgress { today: [due, new], .. })) => {
                (Some(DeckGame::Learn), label!("learn-title"), say!("learn-today", due, new))
            }
            _ => (Some(DeckGame::Learn), label!("learn-title"), label!("learn-about").into()),
        };
        let button = Button::new(label).known_as("learn").caption(&caption).icon(Icon::Play);
        let is_pressed = button.primary().default().enabled(game.is_some()).place(ui, rect);
        game.filter(|_| is_pressed)
    }

    fn show_progress(&mut self, ui: &mut Ui) {
        if self.is_gentle() {
            return;
        }
        let known = self.progress.and_then(|read| read.as_ref().ok());
        let learners = known.map_or(&[][..], |progress| &progress.learners);
        let export = panel(ui, label!("progress-heading"), |ui| {
            self.screen.learner_form.show(ui, &mut self.choices.exercise.learner, learners);
            match self.progress {
                Some(Ok(progress)) => return progress.show_tallies(ui),
                Some(Err(why)) => drop(
                    Text::new(&said(why.as_sentence()), Type::Body, Palette::of(ui.ctx()).problem)
                        .show(ui),
                ),
                None => {}
            }
            None
        });
        self.requests.extend(export.map(|kind| DeckRequest::ExportProgress(kind).into()));
    }

    fn show_details(&self, ui: &mut Ui) {
        if let Some(Ok(progress)) = self.progress.filter(|_| !self.is_gentle()) {
            progress.show_details(ui);
        }
    }
}

/// Between two buttons.
fn gap(ui: &Ui) -> f32 {
    if is_narrow(ui.ctx()) { 8.0 } else { GAP }
}

fn game_buttons(ui: &mut Ui, is_gentle: bool) -> Option<DeckGame> {
    const HEIGHT: f32 = 64.0;
    let all = [
        (DeckGame::Memory, GameKind::Memory, label!("deck-page-memory")),
        (DeckGame::Exercise(Activity::Match), GameKind::Match, label!("deck-page-match")),
        (DeckGame::Exercise(Activity::Quiz), GameKind::Quiz, label!("deck-page-quiz")),
        (DeckGame::Exercise(Activity::Spell), GameKind::Spell, label!("deck-page-spell")),
    ];
    let games = all
        .into_iter()
        .filter(|(game, ..)| !is_gentle || game.as_gentle().is_some())
        .collect::<Vec<_>>();
    let gap = gap(ui);
    let height = games.len().div_ceil(2) as f32 * (HEIGHT + gap) - gap;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut pressed = None;
    for (&(game, kind, about), cell) in games.iter().zip(rect.cells(games.len(), 2, gap)) {
        let title = capitalised(&said(kind.title()));
        let button = Button::new(&title).caption(about);
        if (if is_gentle { button.primary().default() } else { button }).place(ui, cell) {
            pressed = Some(game);
        }
    }
    pressed
}
