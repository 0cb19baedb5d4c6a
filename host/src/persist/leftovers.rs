//! Sees that no half-written file or folder is left behind by a program that is stopped.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

/// Starts the name of a file or a folder that is being written.
pub(crate) const DRAFT: &str = ".parlour-";

/// This program's drafts. Holding the lock stops any from being begun or finished.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Marks a draft for [`end_without_leftovers`], until this is dropped.
pub(crate) struct CleanUp(PathBuf);

impl CleanUp {
    pub(crate) fn begin<Draft: AsRef<Path>>(
        create: impl FnOnce() -> io::Result<Draft>,
    ) -> io::Result<(Draft, Self)> {
        let mut drafts = drafts();
        let draft = create()?;
        let path = draft.as_ref().to_owned();
        drafts.push(path.clone());
        Ok((draft, Self(path)))
    }
}

impl Drop for CleanUp {
    fn drop(&mut self) {
        drafts().retain(|draft| *draft != self.0);
    }
}

/// Deletes whatever any thread is in the middle of writing, and has `end` end the program. What
/// those files were to replace stays as it was.
pub fn end_without_leftovers<T>(end: impl FnOnce() -> T) -> T {
    let drafts = drafts();
    for draft in drafts.iter() {
        // Renamed first, so that its writer can neither add to a folder nor put half of it in place.
        let doomed = draft.with_extension("abandoned");
        delete(if fs::rename(draft, &doomed).is_ok() { &doomed } else { draft });
    }
    end()
}

/// Deletes the drafts that programs left in a folder when they were killed outright.
pub(crate) fn sweep(folder: &Path) {
    /// An import that is still running keeps its draft fresher than this.
    const ABANDONED_AFTER: Duration = Duration::from_hours(1);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && age() > Some(ABANDONED_AFTER) {
            delete(&entry.path());
        }
    }
}

fn delete(draft: &Path) {
    let _ = fs::remove_file(draft).or_else(|_| fs::remove_dir_all(draft));
}
