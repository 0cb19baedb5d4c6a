//! Puts a deck into the library, all or nothing.
//!
//! The deck is built in a hidden folder. A new one is then renamed into place. One that replaces
//! another moves its media in beside the old, and takes over when its index is renamed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use hashbrown::HashSet;
use parlour_core::deck::ContentHash;
use tempfile::TempDir;

use super::finding::{entries_in, has_index, hash_in_name};
use crate::decks::index;
use crate::decks::library::storage::{Fill, LibraryError};
use crate::persist::atomic::{self, sync_folder_of};
use crate::persist::held_files::rename_patiently;
use crate::persist::leftovers::{self, CleanUp, PENDING_PREFIX};
use crate::{FileAction, StoreError};

/// A deck in its hidden folder.
pub(super) struct Staged {
    folder: TempDir,
    /// The names of the files in that folder, apart from the index.
    new_files: HashSet<String>,
    /// The files that its index names.
    needed: HashSet<ContentHash>,
    _clean_up: CleanUp,
}

impl Staged {
    pub(super) fn in_hiding(home: &Path, fill: Fill<'_>) -> Result<Self, LibraryError> {
        fs::create_dir_all(home).map_err(StoreError::during(FileAction::Create, home))?;
        leftovers::sweep(home);
        let failed = StoreError::during(FileAction::WriteInto, home);
        let hidden = || tempfile::Builder::new().prefix(PENDING_PREFIX).tempdir_in(home);
        let (folder, clean_up) = CleanUp::begin(hidden).map_err(&failed)?;

        let mut new_files = HashSet::new();
        let (index, bytes) = fill(&mut |file| {
            if new_files.insert(file.file_name()) {
                write_synced(&folder.path().join(file.file_name()), &file.bytes)
                    .map_err(&failed)?;
            }
            Ok(())
        })?;
        let index_path = folder.path().join(index::NAME);
        write_synced(&index_path, &bytes).map_err(&failed)?;
        sync_folder_of(&index_path);
        Ok(Self {
            folder,
            new_files,
            needed: index.files().cloned().collect(),
            _clean_up: clean_up,
        })
    }

    pub(super) fn move_in(self, folder: &Path) -> io::Result<()> {
        if is_vacated(folder) {
            return self.take_over(folder);
        }
        rename_patiently(self.folder.path(), folder)?;
        sync_folder_of(folder);
        Ok(())
    }

    pub(super) fn take_over(self, folder: &Path) -> io::Result<()> {
        let (staged, index) = (self.folder.path(), folder.join(index::NAME));
        self.new_files
            .iter()
            .try_for_each(|name| rename_patiently(&staged.join(name), &folder.join(name)))?;
        sync_folder_of(&index);
        rename_patiently(&staged.join(index::NAME), &index)?;
        sync_folder_of(&index);
        for file in entries_in(folder).unwrap_or_default() {
            if hash_in_name(&file).is_some_and(|hash| !self.needed.contains(&hash)) {
                let _ = fs::remove_file(file);
            }
        }
        Ok(())
    }
}

/// Whether there is a folder with no deck in it. It may hold what is left of one, or somebody's own
/// files, so a deck moves in beside those.
pub(super) fn is_vacated(folder: &Path) -> bool {
    folder.is_dir() && !has_index(folder)
}

fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    atomic::sync(&file)
}
