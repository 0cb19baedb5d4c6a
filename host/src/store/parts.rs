//! The parts of a store, side by side.

use std::sync::Arc;

use crate::decks::Library;
use crate::save_file::files_named_in;
use crate::{Answers, Saves, Scores, SettingsStorage, StoreError, StoreNotices};

/// Somewhere to keep each kind of thing. A clone is the same store, and can go to another thread.
#[derive(Clone)]
pub struct Store {
    /// Saved games.
    pub saves: Arc<dyn Saves>,
    /// The results of ranked games.
    pub scores: Arc<dyn Scores>,
    /// A front end's settings.
    pub settings: Arc<dyn SettingsStorage>,
    /// What learners have answered.
    pub answers: Arc<dyn Answers>,
    /// The user's own decks.
    pub library: Library,
    /// What the other parts have done of their own accord, which the player has to be told.
    pub notices: StoreNotices,
}

impl Store {
    /// A store whose first three parts are all in one `place`.
    pub(super) fn of(
        place: Arc<impl Saves + Scores + SettingsStorage + 'static>,
        answers: Arc<dyn Answers>,
        library: Library,
        notices: StoreNotices,
    ) -> Self {
        let (saves, scores) = (place.clone(), place.clone());
        Self { saves, scores, settings: place, answers, library, notices }
    }

    /// In a page, deletes the pictures and sounds that no save needs. A data folder keeps them until
    /// its [`Clutter`](crate::decks::Clutter) is deleted, since a save may lie outside it.
    pub fn free_media(&self) -> Result<(), StoreError> {
        let Some(decks) = self.library.as_mirrored() else { return Ok(()) };
        let mut unneeded = decks.dealt_files();
        if unneeded.is_empty() {
            return Ok(());
        }
        for save in self.saves.list()? {
            for hash in files_named_in(&self.saves.read(&save.path)?) {
                unneeded.remove(&hash);
            }
        }
        for hash in &unneeded {
            decks.delete_dealt_file(hash);
        }
        Ok(())
    }
}
