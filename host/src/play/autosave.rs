//! Keeps one game's file up to date, and never at the cost of another file.

use std::mem;
use std::path::{Path, PathBuf};

use parlour_core::words::{Message, Worded};
use parlour_core::{Playable, Ranking, Table, message};

use crate::words::shown;
use crate::{Saves, StoreError, save_file};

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
#[derive(Debug)]
pub enum SaveNotice {
    /// Saving has stopped working. It is tried again at every move.
    Failing(StoreError),
    /// An answer could not be put in the log. It is tried again at every move.
    AnswerUnkept(StoreError),
    /// Saving works again.
    Recovered,
    /// The file was changed by something else, so the game has moved to a new one.
    Moved {
        /// The file that was left alone.
        from: PathBuf,
        /// The game's new file.
        to: PathBuf,
    },
}

impl Worded for SaveNotice {
    fn message(&self) -> Message {
        match self {
            Self::Failing(why) => message!("saving-failing", why),
            Self::AnswerUnkept(why) => message!("saving-answer-unkept", why),
            Self::Recovered => message!("saving-recovered"),
            Self::Moved { from, to } => {
                message!("saving-moved", from = shown(from), to = shown(to))
            }
        }
    }
}

/// The file of one game. By default it has none until there is a move to keep.
#[derive(Default)]
pub(crate) struct Autosave {
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    contents: Option<Vec<u8>>,
    /// How far the game had got then.
    reached: Option<Revision>,
    failing: bool,
}

/// All that changes a save. A hint takes a game out of the high scores without a move.
type Revision = (usize, Ranking);

fn revision_of<G: Playable>(table: &Table<G>) -> Revision {
    (table.moves_made(), table.ranking())
}

/// What a game's file is called, less its ending.
pub(crate) fn stem_of<G: Playable>(table: &Table<G>) -> String {
    format!("{}-{}", G::kind(table.view()), table.id())
}

impl Autosave {
    /// For a file that has just been read.
    pub(crate) fn resuming<G: Playable>(
        path: PathBuf,
        contents: Vec<u8>,
        table: &Table<G>,
    ) -> Self {
        let reached = Some(revision_of(table));
        Self { path: Some(path), contents: Some(contents), reached, failing: false }
    }

    /// Creates a file that the player named. Only finding it taken stops the game from starting;
    /// any other failure is met again, and reported, by [`Self::keep`].
    pub(crate) fn creating<G: Playable>(
        path: PathBuf,
        saves: &dyn Saves,
        table: &Table<G>,
    ) -> Result<Self, StoreError> {
        let bytes = save_file::write(table);
        match saves.write(&path, &bytes, None) {
            Ok(()) => Ok(Self::resuming(path, bytes, table)),
            Err(taken @ StoreError::Occupied(_)) => Err(taken),
            Err(_) => Ok(Self { path: Some(path), ..Self::default() }),
        }
    }

    /// Gives a game its file before its first move.
    pub(crate) fn begin_early<G: Playable>(&mut self, saves: &dyn Saves, table: &Table<G>) {
        let bytes = save_file::write(table);
        if let Ok(path) = self.write(saves, &stem_of(table), &bytes) {
            *self = Self::resuming(path, bytes, table);
        }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.contents.as_ref().and(self.path.as_deref())
    }

    pub(crate) fn state<G: Playable>(&self, table: &Table<G>) -> SaveState<'_> {
        match &self.path {
            None if table.moves_made() == 0 => SaveState::NotNeeded,
            Some(path) if self.reached == Some(revision_of(table)) => SaveState::Saved(path),
            _ => SaveState::Unsaved,
        }
    }

    /// Writes the game if the file is behind, and returns anything new to tell the player.
    pub(crate) fn keep<G: Playable>(
        &mut self,
        saves: &dyn Saves,
        table: &Table<G>,
    ) -> Option<SaveNotice> {
        if self.state(table) != SaveState::Unsaved {
            return None;
        }
        let bytes = save_file::write(table);
        let written = self.write(saves, &stem_of(table), &bytes);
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
        saves: &dyn Saves,
        stem: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        let (mut path, mut replacing) = match &self.path {
            Some(path) => (path.clone(), self.contents.as_deref()),
            None => (saves.path_for(&format!("{stem}.json"))?, None),
        };
        let mut copy = 1;
        loop {
            match saves.write(&path, bytes, replacing.take()) {
                Err(StoreError::Occupied(_)) => copy += 1,
                written => return written.map(|()| path),
            }
            path = saves.path_for(&format!("{stem}-{copy}.json"))?;
        }
    }
}
