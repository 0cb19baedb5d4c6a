//! A save that has been read, before it is known as the type of its game.

use std::path::{Path, PathBuf};

use parlour_core::words::{Message, Worded};
use parlour_core::{GameKind, GameVisitor, Playable, Table, message};

use super::autosave::{Autosave, stem_of};
use crate::save_file::{self, Fault, SaveText};
use crate::words::shown;
use crate::{Sitting, Standing, Store, StoreError};

/// The contents of a save. Its [`Self::game`] says what to load it as.
pub struct Save {
    path: PathBuf,
    bytes: Vec<u8>,
    text: SaveText,
}

/// Why a save could not be opened. The file is left as it was.
#[derive(Debug)]
pub enum OpenError {
    /// It could not be read.
    Store(StoreError),
    /// It does not hold a game that can be played.
    Unplayable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        fault: Fault,
    },
}

impl Worded for OpenError {
    fn message(&self) -> Message {
        match self {
            Self::Store(error) => error.message(),
            Self::Unplayable { path, fault } => {
                message!("save-unplayable", fault, path = shown(path), remedy = fault.remedy())
            }
        }
    }
}

impl Save {
    /// Reads the save at `path`.
    pub fn read(store: &Store, path: &Path) -> Result<Self, OpenError> {
        Self::of_bytes(path, store.saves.read(path).map_err(OpenError::Store)?)
    }

    /// A save that is not in a store, which errors call `name`.
    pub fn of_bytes(name: &Path, bytes: Vec<u8>) -> Result<Self, OpenError> {
        save_file::check_size(name, &bytes).map_err(OpenError::Store)?;
        let text = SaveText::new(&bytes).map_err(unplayable(name))?;
        Ok(Self { path: name.into(), bytes, text })
    }

    /// Which game it holds.
    pub fn game(&self) -> GameKind {
        self.text.game()
    }

    /// Replays it, only to look at.
    pub fn load<G: Playable>(&self) -> Result<Table<G>, OpenError> {
        self.text.load().map_err(unplayable(&self.path))
    }

    /// Replays it to play on. The game goes on saving to the same file.
    pub fn resume<G: Playable>(self, store: &Store) -> Result<Sitting<G>, OpenError> {
        let table = self.load()?;
        let autosave = Autosave::resuming(self.path, self.bytes, &table);
        Ok(Sitting::new(store, table, Some(autosave)))
    }

    /// Copies it to a new file among the store's own, and returns that.
    pub fn copy_into(&self, store: &Store) -> Result<PathBuf, OpenError> {
        struct Copy<'a>(&'a Save, &'a Store);
        impl GameVisitor for Copy<'_> {
            type Output = Result<PathBuf, OpenError>;

            fn visit<G: Playable>(self) -> Self::Output {
                let Self(save, store) = self;
                let table = save.load::<G>()?;
                let (stem, bytes) = (stem_of(&table), save_file::write(&table));
                Autosave::default().write(&*store.saves, &stem, &bytes).map_err(OpenError::Store)
            }
        }
        self.game().visit(Copy(self, store))
    }

    /// Deletes it if its game was never begun, or is over and has had its result recorded.
    pub fn delete_if_idle(self, store: &Store) -> Result<(), OpenError> {
        struct IsIdle<'a>(Save, &'a Store);
        impl GameVisitor for IsIdle<'_> {
            type Output = Result<bool, OpenError>;

            fn visit<G: Playable>(self) -> Self::Output {
                let Self(save, store) = self;
                let sitting = save.resume::<G>(store)?;
                Ok(match sitting.standing() {
                    None => sitting.table().moves_made() == 0,
                    Some(standing) => !matches!(standing, Standing::Unrecorded(_)),
                })
            }
        }
        let path = self.path.clone();
        if self.game().visit(IsIdle(self, store))? {
            store.saves.remove(&path).map_err(OpenError::Store)?;
        }
        Ok(())
    }
}

fn unplayable(path: &Path) -> impl Fn(Fault) -> OpenError {
    move |fault| OpenError::Unplayable { path: path.into(), fault }
}
