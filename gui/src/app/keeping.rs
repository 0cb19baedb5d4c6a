//! Puts a deck into the library, asking first if that would lose another, or a change to it.

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::decks::{KeptDeck, Replacing, Watcher};

use super::App;
use super::question::Question;
use super::screen::Screen;
use crate::screens::decks::questions::Resolution;
use crate::screens::{Bookmark, DeckToKeep, Provenance};
use crate::services::platform::files;

impl App {
    pub(super) fn keep_or_ask(&mut self, deck: DeckToKeep) {
        let original = match &deck.provenance {
            Provenance::File => None,
            Provenance::Editor(original) => original.as_ref(),
        };
        match self.store.library.safe_replacing(&deck.name, original) {
            Ok(replacing) => self.keep(deck, replacing),
            Err(conflict) => self.question = Some(Question::Conflict(conflict, deck)),
        }
    }

    pub(super) fn resolve_conflict(&mut self, deck: DeckToKeep, resolution: Resolution) {
        match resolution {
            Resolution::Replace => self.keep(deck, Replacing::Anything),
            Resolution::KeepBoth => {
                let name = self.store.library.name_beside(&deck.name);
                // The original has changed, and so is not taken away as a renamed deck's would be.
                self.keep(DeckToKeep { name, ..deck }, Replacing::Nothing);
            }
            Resolution::Cancel => {}
        }
    }

    fn keep(&mut self, DeckToKeep { pack, name, provenance }: DeckToKeep, replacing: Replacing) {
        let (library, name_as_read) = (self.store.library.clone(), pack.deck().name().to_owned());
        let work = move |watch: Watcher<'_>| match &provenance {
            Provenance::File => library.keep(&pack, &name, &replacing, watch),
            Provenance::Editor(original) => {
                library.keep_edited(&pack, &name, original.as_ref(), &replacing, watch)
            }
        };
        self.start_task(message!("task-keeping"), work, move |app, kept| {
            let Some(kept) = app.notices.unless_failed(kept) else { return };
            app.wait_for(message!("task-storing"), files::all_stored, move |app, stored| {
                app.decks.catalogue.forget_unkept(&name_as_read);
                app.finish_keeping(&kept, stored);
            });
        });
    }

    /// Tells of a deck that is now in the library, which a page may not have `stored` for good.
    fn finish_keeping(&mut self, kept: &KeptDeck, stored: Result<(), Message>) {
        let (name, pairs) = (kept.pack.deck().name(), kept.pack.deck().pairs().len());
        self.decks.catalogue.forget_unkept(name);
        self.decks.newest = name.into();
        self.settings.last_choices.memory.deck.choose(name);
        self.notices.warn_of_left_out(&kept.skipped);
        match stored {
            Ok(()) => {
                self.discard_stash();
                self.notices.inform(message!("notice-kept", name, pairs));
            }
            Err(why) => self.notices.warn(message!("notice-unstored", name, why)),
        }
        if let Some(error) = &kept.old_name_stays {
            self.notices.warn_of(error);
        }
        self.go_to(Bookmark::Decks);
    }

    /// Deletes the stash of the edit that is on the screen, if there is one.
    pub(super) fn discard_stash(&self) {
        if let (Screen::Editor(_, stashing), Some(decks)) =
            (&self.screen, self.store.library.as_mirrored())
        {
            decks.discard_unsaved(stashing.id());
        }
    }
}
