//! Asks once what languages a deck's words are in, and keeps the answer with the deck.

use std::sync::Arc;

use parlour_core::deck::Languages;
use parlour_core::message;
use parlour_host::decks::{Library, Pack, Vocabulary};

use super::App;
use super::notices::Offer;
use super::screen::Screen;

impl App {
    /// The deck of the game on the screen, if that is at hand.
    pub(super) fn deck_in_play(&self) -> Option<&Arc<Pack>> {
        let Screen::Game(game) = &self.screen else { return None };
        let name = game.deck_name()?;
        // Somebody's own deck may have the name of a topic.
        self.decks.catalogue.whole_of(name).filter(|_| Vocabulary::named_in(name).is_none())
    }

    /// Offers to speak the words of the deck in play, if nothing says how and it was never offered.
    pub(super) fn offer_languages_once(&mut self) {
        let Some(pack) = self.deck_in_play().cloned() else { return };
        let can_be_heard = self.settings.preferences.sound && self.sounds.fault().is_none();
        // A deck's id is a digest of all its pairs, so it is worked out last.
        if can_be_heard
            && pack.deck().lacks_a_language()
            && let Some(id) = pack.id()
            && self.settings.asked.answer_for(id).is_none()
        {
            self.settings.asked.note(id, [None; 2]);
            self.notices.offer(message!("notice-languages"), Offer::Languages(pack));
        }
    }

    /// Gives a file that is not kept the languages that were once chosen for it.
    pub(super) fn recall_languages(&mut self) {
        let Some(unkept) = &mut self.decks.catalogue.unkept else { return };
        let pack = &mut unkept.pack;
        if pack.deck().lacks_a_language()
            && let Some(languages) = pack.id().and_then(|id| self.settings.asked.answer_for(id))
        {
            *pack = Arc::new(Pack::clone(pack).in_languages(languages));
        }
    }

    pub(super) fn set_languages(&mut self, pack: &Arc<Pack>, languages: Languages) {
        if let Some(unkept) = &mut self.decks.catalogue.unkept
            && Arc::ptr_eq(&unkept.pack, pack)
        {
            if let Some(id) = pack.id() {
                self.settings.asked.note(id, languages);
            }
            unkept.pack = Arc::new(Pack::clone(pack).in_languages(languages));
            return;
        }
        let name = pack.deck().name().to_owned();
        let change = move |library: &Library| library.set_languages(&name, languages);
        self.change_library(message!("task-keeping"), change, |notices, outcome| {
            notices.unless_failed(outcome);
        });
    }
}
