//! The decks that have been removed. Each folder lies unchanged in `removed/N/`, where N counts
//! the removals, so that two decks of one name can both be brought back.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::finding::{deck_in, decks_in, entries_in, last_part};
use super::staging::is_vacated;
use crate::decks::library::storage::name_of;
use crate::decks::{Attachment, index};
use crate::persist::atomic::{self, folder_of, sync_folder_of};
use crate::persist::held_files::rename_patiently;

pub(super) struct Removed(pub(super) PathBuf);

impl Removed {
    /// The folder of each removal with its number, the latest first.
    pub(super) fn removals(&self) -> Vec<(u64, PathBuf)> {
        let numbered = |path: PathBuf| Some((last_part(&path).parse().ok()?, path));
        let mut all: Vec<_> =
            entries_in(&self.0).unwrap_or_default().into_iter().filter_map(numbered).collect();
        all.sort_by(|a, b| b.cmp(a));
        all
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.removals().iter().flat_map(|(_, removal)| Self::names_in(removal)).collect()
    }

    pub(super) fn names_in(removal: &Path) -> Vec<String> {
        let name = |folder: &PathBuf| match index::read(&Attachment::at(&folder.join(index::NAME)))
        {
            Ok((index, _)) => name_of(&last_part(folder), &index),
            Err(_) => last_part(folder),
        };
        decks_in(removal).unwrap_or_default().iter().map(name).collect()
    }

    pub(super) fn latest(&self, name: &str) -> Option<PathBuf> {
        self.removals().iter().find_map(|(_, removal)| deck_in(removal, name))
    }

    pub(super) fn take_in(&self, deck: &Path) -> io::Result<()> {
        let number = self.removals().first().map_or(1, |(latest, _)| latest.saturating_add(1));
        let removal = self.0.join(number.to_string());
        fs::create_dir_all(&removal)?;
        sync_folder_of(&removal);
        move_deck(deck, &removal.join(last_part(deck)))
    }

    pub(super) fn give_back(deck: &Path, to: &Path) -> io::Result<()> {
        if is_vacated(to) { move_by_copying(deck, to) } else { move_deck(deck, to) }?;
        // An empty folder does no harm.
        let _ = fs::remove_dir(folder_of(deck));
        Ok(())
    }
}

fn move_deck(from: &Path, to: &Path) -> io::Result<()> {
    match rename_patiently(from, to) {
        // `decks` may be a link to another disk.
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            fs::create_dir(to)?;
            move_by_copying(from, to)?;
        }
        renamed => renamed?,
    }
    sync_folder_of(to);
    sync_folder_of(from);
    Ok(())
}

/// A folder is a deck only while it has its index, so that arrives last and leaves first.
fn move_by_copying(from: &Path, to: &Path) -> io::Result<()> {
    let mut files = entries_in(from)?;
    files.sort_by_key(|file| file.ends_with(index::NAME));
    for file in &files {
        atomic::overwrite(&to.join(last_part(file)), &fs::read(file)?)?;
    }
    fs::remove_file(from.join(index::NAME))?;
    let _ = fs::remove_dir_all(from);
    Ok(())
}
