//! What a data folder can do without: removed decks, and the media that none of its saves needs.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use hashbrown::HashSet;
use parlour_core::deck::ContentHash;
use parlour_core::message;
use parlour_core::words::{Message, all_of};

use super::decks::{DECKS, DiskDecks, MEDIA, REMOVED};
use super::finding::{decks_in, entries_in, hash_in_name};
use super::removed::Removed;
use crate::decks::index;
use crate::persist::{FolderLock, atomic};
use crate::save_file::{LARGEST_BYTES, files_named_in};
use crate::words::shown;
use crate::{FileAction, StoreError};

/// What tidying a data folder would delete. Finding it changes nothing.
#[derive(Clone)]
pub struct Clutter {
    data_folder: PathBuf,
    /// The folder of each removal, with the name of the deck in it.
    removals: Vec<(PathBuf, Vec<String>)>,
    unneeded: Vec<(PathBuf, ContentHash)>,
    /// How many files stay for saves.
    spared: usize,
    bytes: u64,
}

impl Clutter {
    /// Fails if something that may be a save cannot be read, since its pictures might be lost.
    pub fn in_folder(data_folder: &Path) -> Result<Self, StoreError> {
        let (needed, media) = (needed_in(data_folder)?, data_folder.join(MEDIA));
        let files = entries_in(&media).map_err(StoreError::during(FileAction::List, &media))?;
        let files =
            files.into_iter().filter_map(|file| hash_in_name(&file).map(|hash| (file, hash)));
        let (spared, unneeded): (Vec<_>, Vec<_>) =
            files.partition(|(_, hash)| needed.contains(hash));

        let with_names =
            |(_, removal): (u64, PathBuf)| (removal.clone(), Removed::names_in(&removal));
        let removals: Vec<_> =
            Removed(data_folder.join(REMOVED)).removals().into_iter().map(with_names).collect();
        let decks = removals.iter().flat_map(|(removal, _)| decks_in(removal).unwrap_or_default());
        let doomed = decks.flat_map(|deck| entries_in(&deck).unwrap_or_default());
        let doomed = doomed.chain(unneeded.iter().map(|(file, _)| file.clone()));
        let bytes = doomed.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
        let spared = spared.len();
        Ok(Self { data_folder: data_folder.into(), removals, unneeded, spared, bytes })
    }

    /// Whether there is nothing to delete.
    pub fn is_empty(&self) -> bool {
        self.removals.is_empty() && self.unneeded.is_empty()
    }

    /// What would be deleted and what would stay, in sentences.
    pub fn account(&self) -> Vec<Message> {
        let mut sentences = vec![match self.in_brief() {
            None => message!("tidy-nothing"),
            Some(what) => message!("tidy-will-delete", what, size = size(self.bytes)),
        }];
        if !self.unneeded.is_empty() {
            sentences.push(message!("tidy-outside-saves"));
        }
        if self.spared > 0 {
            let folder = shown(&self.data_folder.join("saves"));
            sentences.push(message!("tidy-spares", folder, files = self.spared));
        }
        sentences
    }

    fn in_brief(&self) -> Option<Message> {
        let names: Vec<String> =
            self.removals.iter().flat_map(|(_, names)| names.clone()).collect();
        let mut parts = Vec::new();
        if let decks @ 1.. = self.removals.len() {
            let decks = message!("tidy-decks", decks);
            parts.push(if names.is_empty() {
                decks
            } else {
                message!("tidy-decks-named", decks, names = all_of(names))
            });
        }
        if let files @ 1.. = self.unneeded.len() {
            parts.push(message!("tidy-files", files));
        }
        (!parts.is_empty()).then(|| all_of(parts))
    }

    /// Deletes what was found, less anything that has come to be needed, and says what it did.
    pub fn delete(mut self) -> Result<Message, StoreError> {
        let storage = DiskDecks { data_folder: Some(self.data_folder.clone()) };
        if !self.removals.is_empty() {
            let _lock = storage.lock()?;
            // A number is used again once its deck has been restored.
            self.removals.retain(|(removal, names)| {
                removal.exists() && Removed::names_in(removal) == *names
            });
            self.removals.iter().try_for_each(|(removal, _)| delete_removal(removal))?;
        }
        if !self.unneeded.is_empty() {
            let media = self.data_folder.join(MEDIA);
            let _lock =
                FolderLock::on(&media).map_err(StoreError::during(FileAction::Tidy, &media))?;
            let needed = needed_in(&self.data_folder)?;
            self.unneeded.retain(|(_, hash)| !needed.contains(hash));
            self.unneeded.iter().try_for_each(|(file, _)| atomic::remove(file))?;
        }
        Ok(match self.in_brief() {
            Some(what) => message!("tidy-deleted", what),
            None => message!("tidy-deleted-nothing"),
        })
    }
}

fn delete_removal(removal: &Path) -> Result<(), StoreError> {
    // The index goes first, so that half a deck is never restored. A link's target is not ours.
    for deck in decks_in(removal).unwrap_or_default().iter().filter(|deck| !deck.is_symlink()) {
        atomic::remove(&deck.join(index::NAME))?;
    }
    fs::remove_dir_all(removal).map_err(StoreError::during(FileAction::Delete, removal))
}

/// The files that are named by anything in the data folder that could be a save, whatever it is called.
fn needed_in(data_folder: &Path) -> Result<HashSet<ContentHash>, StoreError> {
    let list =
        |folder: &Path| entries_in(folder).map_err(StoreError::during(FileAction::List, folder));
    let mut waiting = list(data_folder)?;
    waiting.retain(|path| ![DECKS, MEDIA, REMOVED].iter().any(|own| path.ends_with(own)));
    // Links are followed, and could go round in a circle.
    let mut seen: HashSet<PathBuf> = data_folder.canonicalize().into_iter().collect();
    let mut needed = HashSet::new();
    while let Some(path) = waiting.pop() {
        let Ok(metadata) = path.metadata() else { continue };
        if metadata.is_dir() && path.canonicalize().is_ok_and(|real| seen.insert(real)) {
            waiting.extend(list(&path)?);
        } else if metadata.is_file() && metadata.len() <= LARGEST_BYTES as u64 {
            match fs::read(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                bytes => needed.extend(files_named_in(
                    &bytes.map_err(StoreError::during(FileAction::Read, &path))?,
                )),
            }
        }
    }
    Ok(needed)
}

fn size(bytes: u64) -> Message {
    match bytes.div_ceil(1000) {
        kilobytes @ ..10_000 => message!("kilobytes", kilobytes),
        kilobytes => message!("megabytes", megabytes = kilobytes / 1000),
    }
}
