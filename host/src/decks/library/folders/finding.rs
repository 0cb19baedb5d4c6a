//! Finds decks and their files on the disk.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use parlour_core::deck::ContentHash;

use crate::decks::library::shelves::shelf_name;
use crate::decks::media::KEPT_EXTENSIONS;
use crate::decks::{folded, index};

/// Everything in a folder. A missing folder has nothing in it.
pub(super) fn entries_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        entries => entries?.map(|entry| Ok(entry?.path())).collect(),
    }
}

pub(super) fn decks_in(home: &Path) -> io::Result<Vec<PathBuf>> {
    let mut folders = entries_in(home)?;
    folders.retain(|folder| !last_part(folder).starts_with('.') && has_index(folder));
    Ok(folders)
}

pub(super) fn deck_in(home: &Path, name: &str) -> Option<PathBuf> {
    let usual = Some(home.join(shelf_name(name))).filter(|usual| has_index(usual));
    let is_called = |folder: &PathBuf| folded(&last_part(folder)) == folded(name);
    usual.or_else(|| decks_in(home).ok()?.into_iter().find(is_called))
}

pub(super) fn has_index(folder: &Path) -> bool {
    folder.join(index::NAME).is_file()
}

pub(super) fn file_in(folder: &Path, hash: &ContentHash) -> Option<PathBuf> {
    KEPT_EXTENSIONS
        .iter()
        .map(|extension| folder.join(format!("{hash}.{extension}")))
        .find(|path| path.is_file())
}

/// The hash that a kept file is named for. Anything else in its folder is not Parlour's.
pub(super) fn hash_in_name(file: &Path) -> Option<ContentHash> {
    file.file_stem()?.to_str()?.parse().ok()
}

pub(super) fn last_part(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
