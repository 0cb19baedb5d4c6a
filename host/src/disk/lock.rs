//! Takes turns with other Parlour programs, for the moment that a change takes.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::atomic::folder_of;

/// A lock on a folder, since a file that is replaced by renaming would take its lock away with it.
/// Where a folder cannot be locked, as on Windows, work goes on without.
pub(super) struct FolderLock {
    _held: Option<File>,
}

impl FolderLock {
    /// Locks the folder that holds `path`, until this is dropped or the program ends.
    pub(super) fn beside(path: &Path) -> io::Result<Self> {
        /// A program that was suspended while it held the lock must not stop this one for ever.
        const PATIENCE: Duration = Duration::from_secs(10);
        let (folder, began) = (File::open(folder_of(path)).ok(), Instant::now());
        while let Some(Err(TryLockError::WouldBlock)) = folder.as_ref().map(File::try_lock) {
            if began.elapsed() > PATIENCE {
                return Err(io::Error::other("another program has locked its folder"));
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Self { _held: folder })
    }
}
