//! Finds decks and their files on the disk.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use parlour_core::deck::ContentHash;

use crate::decks::index;
use crate::decks::library::storage::find_folder;
use crate::decks::media::KEPT_EXTENSIONS;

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
    let folders = decks_in(home).ok()?.iter().map(|folder| last_part(folder)).collect();
    Some(home.join(find_folder(name, folders)?))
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
