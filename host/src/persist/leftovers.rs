//! Sees that no half-written file or folder is left behind by a program that is stopped.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

/// Starts the name of a file or a folder that is being written.
pub(crate) const PENDING_PREFIX: &str = ".parlour-";

/// The files that this program is writing. Holding the lock stops any from being begun or finished.
static PENDING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn pending() -> MutexGuard<'static, Vec<PathBuf>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Marks a pending file for [`end_without_leftovers`], until this is dropped.
pub(crate) struct CleanUp(PathBuf);

impl CleanUp {
    pub(crate) fn begin<File: AsRef<Path>>(
        create: impl FnOnce() -> io::Result<File>,
    ) -> io::Result<(File, Self)> {
        let mut pending = pending();
        let file = create()?;
        let path = file.as_ref().to_owned();
        pending.push(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for CleanUp {
    fn drop(&mut self) {
        pending().retain(|file| *file != self.0);
    }
}

/// Deletes whatever any thread is in the middle of writing, and has `end` end the program. What
/// those files were to replace stays as it was.
pub fn end_without_leftovers<T>(end: impl FnOnce() -> T) -> T {
    let pending = pending();
    for file in pending.iter() {
        // Renamed first, so that its writer can neither add to a folder nor put half of it in place.
        let doomed = file.with_extension("abandoned");
        delete(if fs::rename(file, &doomed).is_ok() { &doomed } else { file });
    }
    end()
}

/// Deletes the pending files that programs left in a folder when they were killed outright.
pub(crate) fn sweep(folder: &Path) {
    /// An import that is still running keeps its pending files fresher than this.
    const ABANDONED_AFTER: Duration = Duration::from_hours(1);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(PENDING_PREFIX)
            && age() > Some(ABANDONED_AFTER)
        {
            delete(&entry.path());
        }
    }
}

fn delete(file: &Path) {
    let _ = fs::remove_file(file).or_else(|_| fs::remove_dir_all(file));
}
