//! A store whose saves fail on demand.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlour_host::{FileAction, SaveListing, Saves, Store, StoreError};

/// A disk that can fill up.
pub(crate) struct Flaky {
    disk: Arc<dyn Saves>,
    is_full: AtomicBool,
}

impl Flaky {
    /// A store in this `folder`, and the means to fill its disk.
    pub(crate) fn store(folder: PathBuf) -> (Store, Arc<Self>) {
        let store = Store::in_folder(folder);
        let flaky = Arc::new(Self { disk: store.saves.clone(), is_full: false.into() });
        (Store { saves: flaky.clone(), ..store }, flaky)
    }

    pub(crate) fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }
}

impl Saves for Flaky {
    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(StoreError::during(FileAction::Write, path)(std::io::Error::other(
                "the disk is full",
            )));
        }
        self.disk.write(path, bytes, replacing)
    }
    fn path_for(&self, file_name: &str) -> Result<PathBuf, StoreError> {
        self.disk.path_for(file_name)
    }
    fn list(&self) -> Result<Vec<SaveListing>, StoreError> {
        self.disk.list()
    }
    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.disk.read(path)
    }
    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.disk.remove(path)
    }
}
