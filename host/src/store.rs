//! The interface to wherever games and scores are kept.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use parlour_core::GameId;
use parlour_core::words::count;

use crate::Entry;
use crate::decks::Library;
use crate::save_file::LARGEST_MIB;

/// Somewhere to keep saves, scores, settings and decks.
pub trait Store {
    /// Where a save called `file_name` belongs among the store's own.
    fn save_path(&self, file_name: &str) -> Result<PathBuf, StoreError>;

    /// The store's own saves, most recently written first.
    fn saves(&self) -> Result<Vec<StoredSave>, StoreError>;

    /// The bytes of a save.
    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError>;

    /// At `most` so many bytes from the end of a save.
    fn read_end(&self, path: &Path, most: usize) -> Result<Vec<u8>, StoreError> {
        let mut bytes = self.read(path)?;
        Ok(bytes.split_off(bytes.len().saturating_sub(most)))
    }

    /// Writes a save whole or not at all.
    ///
    /// Anything at `path` other than `replacing` is somebody else's work: it stays, and the result
    /// is [`StoreError::Occupied`].
    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError>;

    /// Deletes a save. One that is already gone is no error.
    fn remove(&self, path: &Path) -> Result<(), StoreError>;

    /// Where the settings are, and their bytes if any have been kept.
    fn settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError>;

    /// Replaces the settings, whole or not at all.
    fn keep_settings(&self, bytes: &[u8]) -> Result<(), StoreError>;

    /// Every score, oldest first.
    fn scores(&self) -> Result<Vec<Entry>, StoreError>;

    /// Adds a score and returns true, unless its game already has one.
    fn record(&self, entry: &Entry) -> Result<bool, StoreError>;

    /// Puts the name that the player has given on a game's score.
    fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError>;

    /// The user's own decks.
    fn library(&self) -> Library;

    /// Something that it has done of its own accord since this was last asked. Ask after using the
    /// scores, and tell the player.
    fn take_notice(&self) -> Option<StoreNotice> {
        None
    }
}

/// What a [`Store`] has done in order to go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreNotice {
    /// Damaged scores have been moved out of the way.
    #[error(
        "The high scores were damaged ({why}), and have been set aside as {aside}. {} kept.",
        count(*rescued, "score was", "scores were")
    )]
    ScoresSetAside {
        /// What was wrong.
        why: String,
        /// Where the damaged data now is, unchanged.
        aside: PathBuf,
        /// How many scores could still be read, and are still in use.
        rescued: usize,
    },
}

/// One of a store's own saves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSave {
    /// Where it is.
    pub path: PathBuf,
    /// When it was last written, if the store knows.
    pub written: Option<Timestamp>,
}

impl StoredSave {
    /// Whether it has not been written for so long, as far as the store knows.
    pub fn is_older_than(&self, age: Duration) -> bool {
        self.written
            .is_none_or(|written| written.duration_until(Timestamp::now()).unsigned_abs() > age)
    }
}

/// Why a [`Store`] could not do as asked.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// There is nowhere to keep anything.
    #[error("this user has no data folder; set PARLOUR_HOME to a folder for Parlour to use")]
    NoDataFolder,
    /// Writing would have destroyed another file.
    #[error("{0} already exists")]
    Occupied(PathBuf),
    /// A save is over the size limit.
    #[error("{0} is too large: a save holds at most {LARGEST_MIB} MiB")]
    TooLarge(PathBuf),
    /// The system refused.
    #[error("cannot {action} {path}: {cause}")]
    Failed {
        /// What was tried, such as "read".
        action: &'static str,
        /// On which file.
        path: PathBuf,
        /// What the system said.
        cause: Box<dyn Error + Send + Sync>,
    },
}

impl StoreError {
    /// For `map_err`: blames a failure on an `action` at a `path`.
    pub fn during<Cause: Into<Box<dyn Error + Send + Sync>>>(
        action: &'static str,
        path: &Path,
    ) -> impl Fn(Cause) -> Self {
        move |cause| Self::Failed { action, path: path.into(), cause: cause.into() }
    }
}
