//! Takes turns with other Parlour programs, for the moment that a change takes.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

use parlour_core::message;

use crate::words::io_error;

/// A lock on a folder, since a file that is replaced by renaming would take its lock away with it.
/// Where the file system has no locks, work goes on without.
pub(crate) struct FolderLock {
    _held: Option<File>,
}

impl FolderLock {
    /// Locks a `folder`, until this is dropped or the program ends.
    pub(crate) fn on(folder: &Path) -> io::Result<Self> {
        /// A program that was suspended while it held the lock must not stop this one for ever.
        const PATIENCE: Duration = Duration::from_secs(10);
        // Windows cannot open a folder as a file.
        let held = File::open(folder).or_else(|_| File::create(folder.join(".parlour.lock"))).ok();
        let changed = || folder.metadata().and_then(|metadata| metadata.modified()).ok();
        let mut last_change = (changed(), Instant::now());
        while let Some(Err(TryLockError::WouldBlock)) = held.as_ref().map(File::try_lock) {
            // While the folder goes on changing, others are only having their turns.
            if changed() != last_change.0 {
                last_change = (changed(), Instant::now());
            } else if last_change.1.elapsed() > PATIENCE {
                return Err(io_error(message!("folder-locked")));
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Self { _held: held })
    }
}
