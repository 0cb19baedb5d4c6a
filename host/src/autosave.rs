//! Keeps one game's file up to date, and never at the cost of another file.

use std::mem;
use std::path::{Path, PathBuf};

use parlour_core::{Playable, Ranking, Table};

use crate::{Store, StoreError, save_file};

/// Where a new game saves itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    /// Among the store's own saves, from the first move on.
    Automatic,
    /// In this file, which must not exist yet, from the start.
    To(PathBuf),
    /// Nowhere.
    Off,
}

/// Whether a game would outlive the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState<'a> {
    /// There is nothing to keep yet, or saving is off.
    NotNeeded,
    /// Every move is in this file.
    Saved(&'a Path),
    /// Some moves are not saved.
    Unsaved,
}

/// Something about saving that the player has to be told. The game goes on regardless.
#[derive(Debug, thiserror::Error)]
pub enum SaveNotice {
    /// Saving has stopped working. It is tried again at every move.
    #[error("This game is not being saved: {0}")]
    Failing(StoreError),
    /// Saving works again.
    #[error("This game is being saved again.")]
    Recovered,
    /// The file was changed by something else, so the game has moved to a new one.
    #[error("Something else has changed {from}, so this game is now saved as {to}")]
    Moved {
        /// The file that was left alone.
        from: PathBuf,
        /// The game's new file.
        to: PathBuf,
    },
}

/// The file of one game. By default it has none until there is a move to keep.
#[derive(Default)]
pub(crate) struct Autosave {
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    contents: Option<Vec<u8>>,
    /// How far the game had got then.
    reached: Option<Stage>,
    failing: bool,
}

/// All that changes a save. A hint takes a game out of the high scores without a move.
type Stage = (usize, Ranking);

fn stage_of<G: Playable>(table: &Table<G>) -> Stage {
    (table.moves_made(), table.ranking())
}

/// What a game's file is called, less its ending.
pub(crate) fn stem_of<G: Playable>(table: &Table<G>) -> String {
    format!("{}-{}", G::KIND, table.id())
}

impl Autosave {
    /// For a file that has just been read.
    pub(crate) fn resuming<G: Playable>(
        path: PathBuf,
        contents: Vec<u8>,
        table: &Table<G>,
    ) -> Self {
        let reached = Some(stage_of(table));
        Self { path: Some(path), contents: Some(contents), reached, failing: false }
    }

    /// Creates a file that the player named. Only finding it taken stops the game from starting;
    /// any other failure is met again, and reported, by [`Self::keep`].
    pub(crate) fn creating<G: Playable>(
        path: PathBuf,
        store: &dyn Store,
        table: &Table<G>,
    ) -> Result<Self, StoreError> {
        let bytes = save_file::write(table);
        match store.write(&path, &bytes, None) {
            Ok(()) => Ok(Self::resuming(path, bytes, table)),
            Err(taken @ StoreError::Occupied(_)) => Err(taken),
            Err(_) => Ok(Self { path: Some(path), ..Self::default() }),
        }
    }

    pub(crate) fn begin_early<G: Playable>(&mut self, store: &dyn Store, table: &Table<G>) {
        let bytes = save_file::write(table);
        if let Ok(path) = self.write(store, &stem_of(table), &bytes) {
            *self = Self::resuming(path, bytes, table);
        }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.contents.as_ref().and(self.path.as_deref())
    }

    pub(crate) fn state<G: Playable>(&self, table: &Table<G>) -> SaveState<'_> {
        match &self.path {
            None if table.moves_made() == 0 => SaveState::NotNeeded,
            Some(path) if self.reached == Some(stage_of(table)) => SaveState::Saved(path),
            _ => SaveState::Unsaved,
        }
    }

    /// Writes the game if the file is behind, and returns anything new to tell the player.
    pub(crate) fn keep<G: Playable>(
        &mut self,
        store: &dyn Store,
        table: &Table<G>,
    ) -> Option<SaveNotice> {
        if self.state(table) != SaveState::Unsaved {
            return None;
        }
        let bytes = save_file::write(table);
        let written = self.write(store, &stem_of(table), &bytes);
        let was_failing = mem::replace(&mut self.failing, written.is_err());
        let to = match written {
            Ok(path) => path,
            Err(error) => return (!was_failing).then_some(SaveNotice::Failing(error)),
        };
        match mem::replace(self, Self::resuming(to.clone(), bytes, table)).path {
            Some(from) if from != to => Some(SaveNotice::Moved { from, to }),
            _ => was_failing.then_some(SaveNotice::Recovered),
        }
    }

    /// Writes to the game's own file or, failing that, under the first free name in the store.
    pub(crate) fn write(
        &self,
        store: &dyn Store,
        stem: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        let (mut path, mut replacing) = match &self.path {
            Some(path) => (path.clone(), self.contents.as_deref()),
            None => (store.save_path(&format!("{stem}.json"))?, None),
        };
        let mut copy = 1;
        loop {
            match store.write(&path, bytes, replacing.take()) {
                Err(StoreError::Occupied(_)) => copy += 1,
                written => return written.map(|()| path),
            }
            path = store.save_path(&format!("{stem}-{copy}.json"))?;
        }
    }
}
