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
        let changed = || folder.metadata().and_then(|metadata| metadata.modified()).ok();
        let mut last_change = (changed(), Instant::now());
        loop {
            let attempt = try_to_hold(folder);
            if !matches!(attempt, Err(TryLockError::WouldBlock)) {
                return Ok(Self { _held: attempt.ok() });
            }
            // While the folder goes on changing, others are only having their turns.
            if changed() != last_change.0 {
                last_change = (changed(), Instant::now());
            } else if last_change.1.elapsed() > PATIENCE {
                return Err(io_error(message!("folder-locked")));
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

#[cfg(not(windows))]
fn try_to_hold(folder: &Path) -> Result<File, TryLockError> {
    let held = File::open(folder).map_err(TryLockError::Error)?;
    held.try_lock()?;
    Ok(held)
}

/// Windows cannot lock a folder, so the lock is a file in it that only one program can have open.
/// The folder may be the user's own, so Windows is asked to delete the file when it is closed.
#[cfg(windows)]
fn try_to_hold(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;

    use super::held_files::{SHARING_VIOLATION, patiently};

    const SHARE_NOTHING: u32 = 0;
    const HIDDEN: u32 = 0x2;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    options.share_mode(SHARE_NOTHING).attributes(HIDDEN).custom_flags(DELETE_ON_CLOSE);
    // Access is denied while the last holder's file is being deleted, which takes a moment.
    patiently(|| options.open(folder.join(".parlour.lock"))).map_err(|error| {
        match error.raw_os_error() {
            Some(SHARING_VIOLATION) => TryLockError::WouldBlock,
            _ => TryLockError::Error(error),
        }
    })
}
