//! Starts a game on the deck that is chosen, and exports the progress in it.

use std::sync::Arc;

use parlour_core::learning::Activity;
use parlour_core::words::Message;
use parlour_core::{GameKind, message};
use parlour_host::SpreadsheetKind;
use parlour_host::decks::{DeckName, Watcher};
use parlour_host::learning::ProgressRow;
use parlour_host::words::shown;

use super::App;
use super::playing::AnyDeal;
use super::screen::Screen;
use crate::games::deck_title;
use crate::games::exercise::{DeckGame, DeckInHand, Desk};
use crate::games::memory::Board;
use crate::screens::Bookmark;
use crate::services::platform::files::Destination;
use crate::services::words::{self, say};

impl App {
    /// If gentle play was left on, deals its last game again as soon as the decks have been listed.
    pub fn open_gently_if_chosen(&mut self) {
        let last = &mut self.settings.last_choices;
        if last.memory.deck.gentle.is_some() {
            if let Some(deck) = &last.gentle_deck {
                last.memory.deck = deck.clone();
            }
            self.decks.refresh();
            self.is_to_open_gently = true;
        }
    }

    /// Call at every frame.
    pub(super) fn open_gently_when_ready(&mut self) {
        let chosen = &self.settings.last_choices.memory.deck;
        let is_ready = !self.decks.is_loading()
            && (!chosen.is_among(&self.decks.catalogue)
                || chosen.whole_in(&self.decks.catalogue).is_ok());
        if !self.is_to_open_gently || !is_ready {
            return;
        }
        self.is_to_open_gently = false;
        if chosen.is_among(&self.decks.catalogue) {
            let is_match = chosen.gentle == Some(GameKind::Match);
            self.start_on_deck(if is_match {
                DeckGame::Exercise(Activity::Match)
            } else {
                DeckGame::Memory
            });
        }
    }

    pub(super) fn deck_in_hand(&self) -> Result<DeckInHand, Message> {
        let last = &self.settings.last_choices;
        Ok(DeckInHand {
            whole: last.memory.deck.whole_in(&self.decks.catalogue)?,
            deck: last.memory.deck.clone(),
            choices: last.exercise.clone(),
            answers: self.store.answers.clone(),
            today: self.calendar.today(),
        })
    }

    /// Goes to the page of the deck that a game has this `name` for.
    pub(super) fn show_deck(&mut self, name: &str) {
        if let Some((whole, _)) = self.decks.catalogue.whole_and_part(name) {
            self.settings.last_choices.memory.deck.choose(whole.deck().name());
        }
        self.go_to(Bookmark::Deck);
    }

    pub(super) fn learn_what_is_due(&mut self) {
        let Screen::Home(_, _, reader) = &self.screen else { return };
        let Some(due) = reader.due() else { return };
        self.settings.last_choices.memory.deck.choose(&due.deck);
        self.settings.last_choices.exercise.learner = due.learner.clone();
        let library = self.store.library.clone();
        let list = move |_: Watcher<'_>| parlour_host::decks::Catalogue::of(&library);
        self.start_task(message!("task-dealing"), list, |app, listed| {
            if let Some(catalogue) = app.notices.unless_failed(listed) {
                app.decks.replace(catalogue);
                app.start_on_deck(DeckGame::LearnDue);
            }
        });
    }

    pub(super) fn start_on_deck(&mut self, game: DeckGame) {
        let chosen = &mut self.settings.last_choices.memory.deck;
        let gentle = chosen.gentle.and(game.as_gentle());
        chosen.gentle = gentle.or(chosen.gentle);
        if gentle.is_some() || game.is_session() {
            self.keep_chosen_deck(move |app| app.deal_on_deck(game));
        } else {
            self.deal_on_deck(game);
        }
    }

    /// Puts the chosen deck in the library if it has only been opened, since somebody is going to
    /// come back to it tomorrow. `then` follows whether or not that could be done.
    fn keep_chosen_deck(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        let (decks, library) = (&self.decks.catalogue, self.store.library.clone());
        let chosen = self.settings.last_choices.memory.deck.whole_in(decks).ok();
        let is_unkept =
            |pack: &_| decks.unkept.as_ref().is_some_and(|unkept| Arc::ptr_eq(&unkept.pack, pack));
        let Some(pack) = chosen.filter(is_unkept) else { return then(self) };
        let Ok(name) = pack.deck().name().parse::<DeckName>() else { return then(self) };
        let is_gentle = self.settings.last_choices.memory.deck.gentle.is_some();
        // A list that grows each week would leave a copy each week. Its progress is kept anyway.
        if !is_gentle && library.safe_replacing(&name, None).is_err() {
            return then(self);
        }
        let work = move |watch: Watcher<'_>| library.keep_once(&pack, &name, watch);
        self.start_task(message!("task-keeping"), work, |app, kept| {
            if let Some(kept) = app.notices.unless_failed(kept) {
                app.settings.last_choices.memory.deck.follow_to(kept.deck().name());
                app.decks.add_kept(Arc::new(kept));
            }
            then(app);
        });
    }

    fn deal_on_deck(&mut self, game: DeckGame) {
        let deck = self.deck_in_hand();
        let Some((deck, chance)) = self.notices.unless_failed(deck).zip(self.chance()) else {
            return;
        };
        if deck.deck.gentle.and(game.as_gentle()).is_some() {
            self.settings.last_choices.gentle_deck = Some(deck.deck.clone());
        }
        let deal = match game {
            DeckGame::Memory => AnyDeal::of::<Board>(deck.deal_memory(chance)),
            _ => AnyDeal::of::<Desk>(deck.deal_exercise(game, chance)),
        };
        self.deal(deal, None);
    }

    pub(super) fn export_progress(&mut self, kind: SpreadsheetKind) {
        let deck = self.deck_in_hand();
        let Some(deck) = self.notices.unless_failed(deck) else { return };
        let name = say!("progress-file", deck = deck_title(deck.whole.deck().name()));
        self.with_destination(&name, kind.extension(), move |app, destination: Destination| {
            let (path, language) = (shown(destination.path()), words::language());
            let work = move |_: Watcher<'_>| -> Result<(), Message> {
                let rows = deck.study()?.rows(&*deck.answers)?;
                Ok(destination
                    .write_bytes(&ProgressRow::spreadsheet(rows).to_file(kind, &language))?)
            };
            app.start_task(message!("task-exporting"), work, move |app, written| {
                if app.notices.unless_failed(written).is_some() {
                    app.notices.inform(message!("file-written", path));
                }
            });
        });
    }
}
