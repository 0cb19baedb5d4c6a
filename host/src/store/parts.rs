//! The parts of a store, side by side.

use std::sync::Arc;

use crate::decks::Library;
use crate::save_file::files_named_in;
use crate::{Saves, Scores, SettingsStorage, StoreError, StoreNotices};

/// Somewhere to keep each kind of thing. A clone is the same store, and can go to another thread.
#[derive(Clone)]
pub struct Store {
    /// Saved games.
    pub saves: Arc<dyn Saves>,
    /// The results of ranked games.
    pub scores: Arc<dyn Scores>,
    /// A front end's settings.
    pub settings: Arc<dyn SettingsStorage>,
    /// The user's own decks.
    pub library: Library,
    /// What the other parts have done of their own accord, which the player has to be told.
    pub notices: StoreNotices,
}

impl Store {
    /// A store whose first three parts are all in one `place`.
    pub(super) fn of(
        place: impl Saves + Scores + SettingsStorage + 'static,
        library: Library,
        notices: StoreNotices,
    ) -> Self {
        let place = Arc::new(place);
        Self { saves: place.clone(), scores: place.clone(), settings: place, library, notices }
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
