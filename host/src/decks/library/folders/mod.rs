//! A library in the data folder.

mod shelving;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use parlour_core::deck::ContentHash;

use super::{Kept, LibraryError, Shelved, Shelves, index, pack_of, shelf_name};
use crate::decks::media::{KEPT_EXTENSIONS, Prepared};
use crate::decks::{Attachment, DeckName, Pack, Watcher, side};
use crate::{StoreError, atomic};

pub(super) struct Folders {
    pub(super) data_folder: Option<PathBuf>,
}

impl Shelves for Folders {
    fn list(&self) -> Result<Vec<Shelved>, StoreError> {
        let shelved = |folder: PathBuf| Shelved::of(open(&folder), last_part(&folder));
        Ok(self.folders()?.into_iter().map(shelved).collect())
    }

    fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        self.find(name).map(|folder| open(&folder)).transpose()
    }

    fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        may_replace: bool,
        watch: Watcher<'_>,
    ) -> Result<Kept, LibraryError> {
        let replaced = self.find(name.as_str()).filter(|_| may_replace);
        shelving::shelve(pack, name, &self.decks_folder()?, replaced.as_deref(), watch)
    }

    fn remove(&self, name: &str) -> Result<bool, StoreError> {
        let Some(folder) = self.find(name) else { return Ok(false) };
        // Without its index it is gone at a stroke, even if some of its media cannot be deleted.
        atomic::remove(&folder.join(index::NAME))?;
        let _ = fs::remove_dir_all(&folder);
        Ok(true)
    }

    fn saved_file(&self, hash: &ContentHash) -> Option<Attachment> {
        file_in(&self.inside("media").ok()?, hash).as_deref().map(Attachment::at)
    }

    fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError> {
        let folder = self.inside("media")?;
        let path = folder.join(file.file_name());
        if fs::read(&path).is_ok_and(|kept| *kept == *file.bytes) {
            return Ok(());
        }
        fs::create_dir_all(&folder).map_err(StoreError::during("create", &folder))?;
        atomic::overwrite(&path, &file.bytes).map_err(StoreError::during("write", &path))
    }
}

impl Folders {
    fn inside(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder.as_ref().ok_or(StoreError::NoDataFolder)?.join(name))
    }

    fn decks_folder(&self) -> Result<PathBuf, StoreError> {
        self.inside("decks")
    }

    fn folders(&self) -> Result<Vec<PathBuf>, StoreError> {
        let Ok(home) = self.decks_folder() else { return Ok(Vec::new()) };
        let entries = match fs::read_dir(&home) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Vec::new());
            }
            entries => entries.map_err(StoreError::during("list", &home))?,
        };
        let folders = entries.flatten().map(|entry| entry.path());
        Ok(folders
            .filter(|folder| !last_part(folder).starts_with('.') && has_index(folder))
            .collect())
    }

    fn find(&self, name: &str) -> Option<PathBuf> {
        let usual =
            Some(self.decks_folder().ok()?.join(shelf_name(name))).filter(|usual| has_index(usual));
        let is_called = |folder: &PathBuf| side::folded(&last_part(folder)) == side::folded(name);
        usual.or_else(|| self.folders().ok()?.into_iter().find(is_called))
    }
}

fn last_part(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}

fn has_index(folder: &Path) -> bool {
    folder.join(index::NAME).is_file()
}

fn open(folder: &Path) -> Result<Pack, LibraryError> {
    let path = folder.join(index::NAME);
    let (name, pairs) = index::read(&Attachment::at(&path), &path)?;
    // A folder that somebody has copied or renamed goes by its own name, so that no two are alike.
    let name = if folder.ends_with(shelf_name(&name)) { name } else { last_part(folder) };
    Ok(pack_of(&name, pairs, |hash| {
        Attachment::at(&file_in(folder, hash).unwrap_or_else(|| folder.join(hash.to_string())))
    }))
}

fn file_in(folder: &Path, hash: &ContentHash) -> Option<PathBuf> {
    KEPT_EXTENSIONS
        .iter()
        .map(|extension| folder.join(format!("{hash}.{extension}")))
        .find(|path| path.is_file())
}
