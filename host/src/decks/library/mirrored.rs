//! A library in memory, for a browser. Its storage answers too late to be waited for, so the decks
//! are read from it once, a picture or a sound is read by an errand when it is first needed, and the
//! storage is sent each change to keep.

use std::collections::BTreeMap;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashbrown::HashSet;
use parlour_core::deck::ContentHash;

use super::scrubbing::scrub_saved_file;
use super::storage::{DeckStorage, Fill, LibraryError, Replacing, folder_for};
use crate::decks::index::NAME as INDEX;
use crate::decks::media::Prepared;
use crate::decks::{Attachment, Edition, is_same_name};
use crate::words::io_error;
use crate::{FileAction, StoreError};

const DECKS: &str = "decks/";
const MEDIA: &str = "media/";
/// An empty file, which says that nothing in [`MEDIA`] has any metadata.
const MEDIA_IS_BARE: &str = "media-is-bare";

/// Files by their names, which have `/` between their parts.
pub type FileMap = BTreeMap<String, Arc<[u8]>>;

/// A change to a [`MirroredDecks`] library. Those that are made together have to be kept together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// First, every file whose name starts with this is deleted.
    pub cleared: Option<String>,
    /// Then these are written.
    pub written: FileMap,
}

/// The files of a library, of which the pictures and sounds may still be only in the storage.
pub struct MirroredDecks {
    files: Mutex<BTreeMap<String, Attachment>>,
    /// Each removed deck's name and files, oldest first. The storage is rid of them at once.
    removed: Mutex<Vec<(String, FileMap)>>,
    mirror: Box<dyn Fn(&Change) + Send + Sync + RefUnwindSafe>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn prefix_of(folder: &str) -> String {
    format!("{DECKS}{folder}/")
}

impl MirroredDecks {
    /// It starts with these `files`, and tells `mirror` of each change that it makes to them.
    pub fn new(
        files: FileMap,
        mirror: impl Fn(&Change) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let decks =
            Self { files: Mutex::default(), removed: Mutex::default(), mirror: Box::new(mirror) };
        decks.follow(Change { cleared: None, written: files });
        decks
    }

    /// Follows a change that another tab has kept.
    pub fn follow(&self, Change { cleared, written }: Change) {
        let mut files = lock(&self.files);
        if let Some(prefix) = &cleared {
            files.retain(|name, _| !name.starts_with(prefix));
        }
        for (name, bytes) in written {
            files.insert(name.clone(), Attachment::of_bytes(&name, bytes));
        }
    }

    /// Notes that the storage has files with these `names`, which are left there until needed.
    pub fn expect_files(&self, names: impl IntoIterator<Item = String>) {
        let unloaded = |name: String| (name.clone(), Attachment::in_browser(&name));
        lock(&self.files).extend(names.into_iter().map(unloaded));
    }

    /// Deletes a picture or sound that was kept for saves.
    pub(crate) fn delete_dealt_file(&self, hash: &ContentHash) {
        self.clear(format!("{MEDIA}{hash}"));
    }

    /// Takes any metadata out of the pictures and sounds of saved games, unless that has been done.
    pub(super) fn scrub_media(&self) -> Result<(), StoreError> {
        let dealt = self.dealt_files();
        if dealt.is_empty() || self.named(MEDIA_IS_BARE).is_some() {
            return Ok(());
        }
        let mut is_done = true;
        for hash in &dealt {
            is_done &= scrub_saved_file(self, hash)?;
        }
        if is_done {
            self.write([(MEDIA_IS_BARE.into(), Arc::default())].into());
        }
        Ok(())
    }

    /// The pictures and sounds that have been kept for saves.
    pub(crate) fn dealt_files(&self) -> HashSet<ContentHash> {
        self.under(MEDIA).into_keys().filter_map(|name| name[MEDIA.len()..].parse().ok()).collect()
    }

    /// The files whose names start with `prefix`.
    pub(crate) fn under(&self, prefix: &str) -> BTreeMap<String, Attachment> {
        let files = lock(&self.files);
        let found =
            files.range(prefix.to_owned()..).take_while(|(name, _)| name.starts_with(prefix));
        found.map(|(name, file)| (name.clone(), file.clone())).collect()
    }

    pub(super) fn named(&self, name: &str) -> Option<Attachment> {
        lock(&self.files).get(name).cloned()
    }

    pub(crate) fn write(&self, written: FileMap) {
        self.apply(Change { cleared: None, written });
    }

    pub(crate) fn clear(&self, prefix: String) {
        self.apply(Change { cleared: Some(prefix), written: FileMap::new() });
    }

    fn apply(&self, change: Change) {
        (self.mirror)(&change);
        self.follow(change);
    }

    fn in_deck(&self, folder: &str, name: &str) -> Attachment {
        self.named(&(prefix_of(folder) + name)).unwrap_or_else(|| Attachment::of_bytes(name, []))
    }
}

/// The bytes of some `files`. Every one that is still in the storage is asked for before this fails.
fn loaded(files: BTreeMap<String, Attachment>) -> Result<FileMap, StoreError> {
    let load = |(name, file): (String, Attachment)| match file.shared() {
        Ok(bytes) => Ok((name, bytes)),
        Err(fault) => {
            Err(StoreError::during(FileAction::Read, Path::new(&name))(io_error(fault.into())))
        }
    };
    files.into_iter().map(load).collect::<Vec<_>>().into_iter().collect()
}

impl DeckStorage for MirroredDecks {
    fn folders(&self) -> Result<Vec<String>, StoreError> {
        let folder_of = |name: String| {
            Some(name.strip_prefix(DECKS)?.strip_suffix(INDEX)?.strip_suffix('/')?.to_owned())
        };
        Ok(self.under(DECKS).into_keys().filter_map(folder_of).collect())
    }

    fn index(&self, folder: &str) -> (Attachment, PathBuf) {
        (self.in_deck(folder, INDEX), (prefix_of(folder) + INDEX).into())
    }

    fn file(&self, folder: &str, hash: &ContentHash) -> Attachment {
        self.in_deck(folder, &hash.to_string())
    }

    fn commit(
        &self,
        name: &str,
        replacing: &Replacing,
        fill: Fill<'_>,
    ) -> Result<String, LibraryError> {
        let folder = self.to_replace(name, replacing)?.unwrap_or_else(|| folder_for(name));
        let prefix = prefix_of(&folder);
        let (mut old, mut written) = (self.under(&prefix), FileMap::new());
        let (index, bytes) = fill(&mut |file| {
            written.insert(format!("{prefix}{}", file.hash), file.bytes.clone());
            Ok(())
        })?;
        let needed: HashSet<String> = index.files().map(|hash| format!("{prefix}{hash}")).collect();
        written.insert(format!("{prefix}{INDEX}"), bytes.into());
        old.retain(|name, _| !written.contains_key(name));
        // The folder is cleared only if something has to go, since the rest must then be read.
        let cleared = old.keys().any(|name| !needed.contains(name)).then_some(prefix);
        if cleared.is_some() {
            old.retain(|name, _| needed.contains(name));
            written.extend(loaded(old)?);
        }
        self.apply(Change { cleared, written });
        Ok(folder)
    }

    fn delete(&self, name: &str, edition: &Edition) -> Result<(), StoreError> {
        if let Some(folder) = self.find(name).filter(|folder| self.is_at(folder, edition)) {
            self.clear(prefix_of(&folder));
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<bool, StoreError> {
        let Some(folder) = self.find(name) else { return Ok(false) };
        let files = loaded(self.under(&prefix_of(&folder)))?;
        lock(&self.removed).push((name.into(), files));
        self.clear(prefix_of(&folder));
        Ok(true)
    }

    fn restore(&self, name: &str) -> Result<bool, LibraryError> {
        let mut removed = lock(&self.removed);
        let Some(latest) = removed.iter().rposition(|(other, _)| is_same_name(other, name)) else {
            return Ok(false);
        };
        self.to_replace(name, &Replacing::Nothing)?;
        self.write(removed.remove(latest).1);
        Ok(true)
    }

    fn removed(&self) -> Vec<String> {
        lock(&self.removed).iter().rev().map(|(name, _)| name.clone()).collect()
    }

    fn saved_file(&self, hash: &ContentHash) -> Option<Attachment> {
        self.named(&format!("{MEDIA}{hash}"))
    }

    fn keep_for_saves(&self, hash: &ContentHash, file: &Prepared) -> Result<(), StoreError> {
        let name = format!("{MEDIA}{hash}");
        // Under its own hash, a file that is there already can only be the same.
        if file.hash != *hash || self.named(&name).is_none() {
            self.write([(name, file.bytes.clone())].into());
        }
        Ok(())
    }
}
