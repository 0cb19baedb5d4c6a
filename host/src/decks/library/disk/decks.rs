//! The library's storage in a data folder.

use std::fs;
use std::path::PathBuf;

use parlour_core::deck::ContentHash;

use super::finding::{decks_in, entries_in, file_in, hash_in_name, last_part};
use super::removed::Removed;
use super::staging::Staged;
use crate::decks::library::scrubbing::scrub_saved_file;
use crate::decks::library::storage::{DeckStorage, Fill, LibraryError, Replacing, folder_for};
use crate::decks::media::Prepared;
use crate::decks::{Attachment, Edition, index};
use crate::persist::{FolderLock, atomic};
use crate::{FileAction, StoreError};

pub(super) const DECKS: &str = "decks";
pub(super) const MEDIA: &str = "media";
/// An empty file, which says that nothing in `media` has metadata.
const MEDIA_IS_BARE: &str = ".media-is-bare";
pub(super) const REMOVED: &str = "removed";

pub(in crate::decks::library) struct DiskDecks {
    pub(in crate::decks::library) data_folder: Option<PathBuf>,
}

impl DiskDecks {
    fn inside(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder.as_ref().ok_or(StoreError::NoDataFolder)?.join(name))
    }

    fn deck(&self, folder: &str) -> PathBuf {
        self.inside(DECKS).unwrap_or_default().join(folder)
    }

    /// Takes any metadata out of the pictures and sounds of saved games, once and for all.
    pub(in crate::decks::library) fn scrub_media(&self) -> Result<(), StoreError> {
        let (media, mark) = (self.inside(MEDIA)?, self.inside(MEDIA_IS_BARE)?);
        if !media.is_dir() || mark.exists() {
            return Ok(());
        }
        let files = entries_in(&media).map_err(StoreError::during(FileAction::List, &media))?;
        for hash in files.iter().filter_map(|file| hash_in_name(file)) {
            scrub_saved_file(self, &hash)?;
        }
        fs::write(&mark, "").map_err(StoreError::during(FileAction::Write, &mark))
    }

    /// Every change to which decks there are, or to one of them, is made under this lock.
    pub(super) fn lock(&self) -> Result<FolderLock, StoreError> {
        let decks = self.inside(DECKS)?;
        fs::create_dir_all(&decks).map_err(StoreError::during(FileAction::Create, &decks))?;
        FolderLock::on(&decks).map_err(StoreError::during(FileAction::WriteInto, &decks))
    }
}

impl DeckStorage for DiskDecks {
    fn folders(&self) -> Result<Vec<String>, StoreError> {
        let Ok(decks) = self.inside(DECKS) else { return Ok(Vec::new()) };
        let folders = decks_in(&decks).map_err(StoreError::during(FileAction::List, &decks))?;
        Ok(folders.iter().map(|folder| last_part(folder)).collect())
    }

    fn index(&self, folder: &str) -> (Attachment, PathBuf) {
        let path = self.deck(folder).join(index::NAME);
        (Attachment::at(&path), path)
    }

    fn file(&self, folder: &str, hash: &ContentHash) -> Attachment {
        let folder = self.deck(folder);
        Attachment::at(&file_in(&folder, hash).unwrap_or_else(|| folder.join(hash.to_string())))
    }

    fn commit(
        &self,
        name: &str,
        replacing: &Replacing,
        fill: Fill<'_>,
    ) -> Result<String, LibraryError> {
        let decks = self.inside(DECKS)?;
        let staged = Staged::in_hiding(&decks, fill)?;
        let _lock = self.lock()?;
        let replaced = self.to_replace(name, replacing)?;
        let folder = replaced.clone().unwrap_or_else(|| folder_for(name));
        let path = self.deck(&folder);
        let moved =
            if replaced.is_some() { staged.take_over(&path) } else { staged.move_in(&path) };
        moved.map_err(StoreError::during(FileAction::WriteInto, &decks))?;
        Ok(folder)
    }

    fn delete(&self, name: &str, edition: &Edition) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        if let Some(folder) = self.find(name).filter(|folder| self.is_at(folder, edition)) {
            // Without its index it is gone at a stroke, even if some of its media cannot be deleted.
            atomic::remove(&self.index(&folder).1)?;
            let _ = fs::remove_dir_all(self.deck(&folder));
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<bool, StoreError> {
        if self.find(name).is_none() {
            return Ok(false);
        }
        let _lock = self.lock()?;
        let Some(folder) = self.find(name).map(|folder| self.deck(&folder)) else {
            return Ok(false);
        };
        Removed(self.inside(REMOVED)?)
            .take_in(&folder)
            .map_err(StoreError::during(FileAction::Remove, &folder))?;
        Ok(true)
    }

    fn restore(&self, name: &str) -> Result<bool, LibraryError> {
        let removed = Removed(self.inside(REMOVED)?);
        if removed.latest(name).is_none() {
            return Ok(false);
        }
        let _lock = self.lock()?;
        let Some(folder) = removed.latest(name) else { return Ok(false) };
        if self.find(name).is_some() {
            return Err(LibraryError::InTheWay { name: name.into(), removed: folder });
        }
        let restored = Removed::give_back(&folder, &self.deck(&last_part(&folder)));
        Ok(restored.map(|()| true).map_err(StoreError::during(FileAction::Restore, &folder))?)
    }

    fn removed(&self) -> Vec<String> {
        self.inside(REMOVED).map(|folder| Removed(folder).names()).unwrap_or_default()
    }

    fn saved_file(&self, hash: &ContentHash) -> Option<Attachment> {
        file_in(&self.inside(MEDIA).ok()?, hash).as_deref().map(Attachment::at)
    }

    fn keep_for_saves(&self, hash: &ContentHash, file: &Prepared) -> Result<(), StoreError> {
        let folder = self.inside(MEDIA)?;
        fs::create_dir_all(&folder).map_err(StoreError::during(FileAction::Create, &folder))?;
        let path = file_in(&folder, hash)
            .unwrap_or_else(|| folder.join(format!("{hash}.{}", file.extension())));
        let keep = || {
            // Tidying holds this from looking through the saves until it has deleted.
            let _lock = FolderLock::on(&folder)?;
            let is_kept = fs::read(&path).is_ok_and(|kept| *kept == *file.bytes);
            if is_kept { Ok(()) } else { atomic::overwrite(&path, &file.bytes) }
        };
        keep().map_err(StoreError::during(FileAction::Write, &path))
    }
}
