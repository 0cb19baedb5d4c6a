//! A store that fails on demand.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use parlour_core::GameId;
use parlour_host::decks::Library;
use parlour_host::{Disk, Entry, Store, StoreError, StoredSave};

/// A disk that can fill up.
pub(crate) struct Flaky {
    pub(crate) disk: Disk,
    pub(crate) is_full: Cell<bool>,
}

impl Store for Flaky {
    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError::during("write", path)("the disk is full"));
        }
        self.disk.write(path, bytes, replacing)
    }
    fn save_path(&self, file_name: &str) -> Result<PathBuf, StoreError> {
        self.disk.save_path(file_name)
    }
    fn saves(&self) -> Result<Vec<StoredSave>, StoreError> {
        self.disk.saves()
    }
    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.disk.read(path)
    }
    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.disk.remove(path)
    }
    fn settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError> {
        self.disk.settings()
    }
    fn keep_settings(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.disk.keep_settings(bytes)
    }
    fn scores(&self) -> Result<Vec<Entry>, StoreError> {
        self.disk.scores()
    }
    fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        self.disk.record(entry)
    }
    fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        self.disk.sign(game, name)
    }
    fn library(&self) -> Library {
        self.disk.library()
    }
}
