//! Writes files so that a crash at any moment leaves the old one or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

use crate::StoreError;

/// Starts the name of a file or a folder that is being written.
pub(crate) const DRAFT: &str = ".parlour-";

pub(crate) fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(StoreError::during("delete", path)),
    }
}

/// Puts `bytes` in place of whatever is at `path`.
pub(crate) fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, bytes)?.persist(path)?;
    sync_folder_of(path);
    Ok(())
}

/// A temporary file in the one folder that it can be renamed to `path` from.
pub(crate) fn empty_draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // The draft's name means nothing to a player, so errors are kept free of it.
    tempfile::Builder::new()
        .prefix(DRAFT)
        .suffix(".tmp")
        .make_in(folder_of(path), |draft| File::create_new(draft))
}

/// The same with `bytes` in it, safely on the disk.
pub(crate) fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = empty_draft_beside(path)?;
    draft.as_file_mut().write_all(bytes)?;
    // The system's own stamp can be too coarse to tell which of two games is the newer.
    let _ = draft.as_file().set_modified(SystemTime::now());
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes a rename outlast a power cut, where the system can sync a folder at all.
pub(crate) fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Deletes the drafts that programs left in a folder when they were killed.
pub(crate) fn sweep_drafts(folder: &Path) {
    /// An import that is still running keeps its draft fresher than this.
    const ABANDONED_AFTER: Duration = Duration::from_hours(1);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}
