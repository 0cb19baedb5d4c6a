//! A library in memory, for a browser. Its storage answers too late to be waited for, so the files
//! are read from it once, and it is sent each change to keep.

use std::collections::BTreeMap;
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_core::deck::ContentHash;

use super::index::NAME as INDEX;
use super::{Kept, LibraryError, Shelved, Shelves, gather, index, pack_of, shelf_name};
use crate::StoreError;
use crate::decks::media::Prepared;
use crate::decks::{Attachment, DeckName, Pack, Watcher};

/// Files by their names, which have `/` between their parts.
pub type HeldFiles = BTreeMap<String, Arc<[u8]>>;

/// A change to a [held](super::Library::held) library, to be kept whole or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// First, every file whose name starts with this is deleted.
    pub cleared: Option<String>,
    /// Then these are written.
    pub written: HeldFiles,
}

impl Change {
    /// Makes it.
    pub fn apply_to(self, files: &mut HeldFiles) {
        if let Some(prefix) = &self.cleared {
            files.retain(|name, _| !name.starts_with(prefix));
        }
        files.extend(self.written);
    }
}

pub(super) struct Held<Mirror> {
    pub(super) files: Arc<Mutex<HeldFiles>>,
    pub(super) mirror: Mirror,
}

impl<Mirror: Fn(&Change)> Held<Mirror> {
    fn files(&self) -> MutexGuard<'_, HeldFiles> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self, name: &str) -> Option<Attachment> {
        Some(Attachment::of_bytes(name, self.files().get(name)?.clone()))
    }

    fn apply(&self, change: Change) {
        (self.mirror)(&change);
        change.apply_to(&mut self.files());
    }

    /// The start of the names of a deck's files. One that will not open goes by its folder.
    fn find(&self, name: &str) -> Option<String> {
        let prefixes = [shelf_name(name), name.into()].map(|folder| format!("decks/{folder}/"));
        prefixes.into_iter().find(|prefix| self.files().contains_key(&format!("{prefix}{INDEX}")))
    }

    fn open_at(&self, prefix: &str) -> Result<Pack, LibraryError> {
        let file = |name: &str| {
            self.file(&format!("{prefix}{name}")).unwrap_or_else(|| Attachment::of_bytes(name, []))
        };
        let (name, pairs) = index::read(&file(INDEX), &Path::new(prefix).join(INDEX))?;
        Ok(pack_of(&name, pairs, |hash| file(&hash.to_string())))
    }
}

impl<Mirror: Fn(&Change) + Send + Sync + RefUnwindSafe> Shelves for Held<Mirror> {
    fn list(&self) -> Result<Vec<Shelved>, StoreError> {
        let folder_of = |name: &String| {
            Some(name.strip_prefix("decks/")?.strip_suffix(INDEX)?.strip_suffix('/')?.to_owned())
        };
        let folders: Vec<String> = self.files().keys().filter_map(folder_of).collect();
        let shelved =
            |folder: String| Shelved::of(self.open_at(&format!("decks/{folder}/")), folder);
        Ok(folders.into_iter().map(shelved).collect())
    }

    fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        self.find(name).map(|prefix| self.open_at(&prefix)).transpose()
    }

    fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        _: bool,
        watch: Watcher<'_>,
    ) -> Result<Kept, LibraryError> {
        let (prefix, mut written) =
            (format!("decks/{}/", shelf_name(name.as_str())), HeldFiles::new());
        let (index, skipped) = gather(pack, name, watch, |file| {
            written.insert(format!("{prefix}{}", file.hash), file.bytes.clone());
            Ok(())
        })?;
        written.insert(format!("{prefix}{INDEX}"), index.into());
        self.apply(Change { cleared: Some(prefix.clone()), written });
        Ok(Kept { pack: self.open_at(&prefix)?, skipped })
    }

    fn remove(&self, name: &str) -> Result<bool, StoreError> {
        let Some(prefix) = self.find(name) else { return Ok(false) };
        self.apply(Change { cleared: Some(prefix), ..Change::default() });
        Ok(true)
    }

    fn saved_file(&self, hash: &ContentHash) -> Option<Attachment> {
        self.file(&format!("media/{hash}"))
    }

    fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError> {
        if self.saved_file(&file.hash).is_none() {
            let written = [(format!("media/{}", file.hash), file.bytes.clone())].into();
            self.apply(Change { cleared: None, written });
        }
        Ok(())
    }
}
