//! The interface to saved games.

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use crate::StoreError;

/// Somewhere to keep saves.
pub trait Saves: Send + Sync {
    /// Where a save called `file_name` belongs among the store's own.
    fn path_for(&self, file_name: &str) -> Result<PathBuf, StoreError>;

    /// The store's own saves, most recently written first.
    fn list(&self) -> Result<Vec<SaveListing>, StoreError>;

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
}

/// What is known of a save without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveListing {
    /// Where it is.
    pub path: PathBuf,
    /// When it was last written, if the store knows.
    pub written: Option<Timestamp>,
}

impl SaveListing {
    /// Whether it has not been written for so long, as far as the store knows.
    pub fn is_older_than(&self, age: Duration) -> bool {
        self.written
            .is_none_or(|written| written.duration_until(Timestamp::now()).unsigned_abs() > age)
    }
}
