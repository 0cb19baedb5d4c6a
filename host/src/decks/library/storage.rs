//! What a library needs of the place where its files are.

use std::panic::RefUnwindSafe;
use std::path::PathBuf;

use parlour_core::deck::ContentHash;
use parlour_core::message;
use parlour_core::words::{Message, Worded};

use crate::StoreError;
use crate::decks::index::Index;
use crate::decks::media::Prepared;
use crate::decks::{Attachment, Cancelled, Edition, RowNote, folded, is_same_name, limits};
use crate::persist::hash_of;
use crate::words::shown;

/// A folder for each deck, and the files of games that have been dealt.
pub(super) trait DeckStorage: Send + Sync + RefUnwindSafe {
    /// The name of each deck's folder.
    fn folders(&self) -> Result<Vec<String>, StoreError>;

    /// A deck's index, and what errors call it.
    fn index(&self, folder: &str) -> (Attachment, PathBuf);
    /// One of a deck's files. If it is missing, that is found out on reading it.
    fn file(&self, folder: &str, hash: &ContentHash) -> Attachment;

    /// Writes a deck, all or nothing, and returns its folder. Of a deck that it replaces, only
    /// the files that the new index names are left.
    fn commit(
        &self,
        name: &str,
        replacing: &Replacing,
        fill: Fill<'_>,
    ) -> Result<String, LibraryError>;
    /// Deletes a deck for good, unless it has changed from this `edition`.
    fn delete(&self, name: &str, edition: &Edition) -> Result<(), StoreError>;
    fn remove(&self, name: &str) -> Result<bool, StoreError>;
    fn restore(&self, name: &str) -> Result<bool, LibraryError>;
    /// The names of the decks that could be restored.
    fn removed(&self) -> Vec<String>;

    fn saved_file(&self, hash: &ContentHash) -> Option<Attachment>;
    /// Makes `file` the one that saves get for `hash`.
    fn keep_for_saves(&self, hash: &ContentHash, file: &Prepared) -> Result<(), StoreError>;

    /// The folder of the deck with this name.
    fn find(&self, name: &str) -> Option<String> {
        find_folder(name, self.folders().ok()?)
    }

    /// Whether the deck in `folder` is still of this `edition`.
    fn is_at(&self, folder: &str, edition: &Edition) -> bool {
        self.index(folder)
            .0
            .read(limits::UNPACKED)
            .is_ok_and(|bytes| Edition::of(&bytes) == *edition)
    }

    /// The folder that a commit would take over, if it is allowed at all.
    fn to_replace(
        &self,
        name: &str,
        replacing: &Replacing,
    ) -> Result<Option<String>, LibraryError> {
        match (self.find(name), replacing) {
            (Some(_), Replacing::Nothing) => Err(LibraryError::Taken(name.into())),
            (Some(folder), Replacing::Edition(edition)) if self.is_at(&folder, edition) => {
                Ok(Some(folder))
            }
            (_, Replacing::Edition(_)) => Err(LibraryError::Changed(name.into())),
            (folder, _) => Ok(folder),
        }
    }
}

/// Takes one file of the deck that is being written. One that comes again is kept only once.
pub(super) type Put<'a> = &'a mut dyn FnMut(&Prepared) -> Result<(), StoreError>;

/// Hands over a deck's new files, and returns its index, with that as bytes.
pub(super) type Fill<'a> = &'a mut dyn FnMut(Put<'_>) -> Result<(Index, Vec<u8>), LibraryError>;

/// What a deck that is being kept may take the place of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacing {
    /// Nothing: its name has to be free.
    Nothing,
    /// Whatever has its name.
    Anything,
    /// The deck of its name, if nothing has changed that since it was opened.
    Edition(Edition),
}

/// Why the library could not do as asked. It is then as it was before.
#[derive(Debug)]
pub enum LibraryError {
    /// The system refused.
    Store(StoreError),
    /// Another deck has the name.
    Taken(String),
    /// A removed deck cannot come back, since another now has its name.
    InTheWay {
        /// The name.
        name: String,
        /// The removed deck's folder, which can be imported.
        removed: PathBuf,
    },
    /// The deck is no longer the edition that was to be replaced.
    Changed(String),
    /// No pair was left to keep, for this reason.
    NoPairs(Option<RowNote>),
    /// An edited deck has a pair that cannot be kept, and that is nowhere else.
    UnusablePair(RowNote),
    /// The deck could not be opened again.
    TooLarge(limits::Limit),
    /// A deck's own file is not as Parlour left it.
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        why: Message,
    },
    /// The work was stopped.
    Cancelled(Cancelled),
}

impl Worded for LibraryError {
    fn message(&self) -> Message {
        match self {
            Self::Store(error) => error.message(),
            Self::Taken(name) => message!("library-taken", name),
            Self::InTheWay { name, removed } => {
                message!("library-in-the-way", name, removed = shown(removed))
            }
            Self::Changed(name) => message!("library-changed", name),
            Self::NoPairs(None) => message!("library-no-pairs"),
            Self::NoPairs(Some(why)) => message!("library-no-pairs-because", why),
            Self::UnusablePair(RowNote { row, why, .. }) => {
                message!("library-unusable-pair", row, why)
            }
            Self::TooLarge(limit) => message!("library-too-large", limit),
            Self::Damaged { path, why } => message!("library-damaged", why, path = shown(path)),
            Self::Cancelled(error) => error.message(),
        }
    }
}

impl From<StoreError> for LibraryError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Cancelled> for LibraryError {
    fn from(error: Cancelled) -> Self {
        Self::Cancelled(error)
    }
}

/// The name of a deck's folder: legal on every system, and the same whatever the case of `name`.
pub(super) fn folder_for(name: &str) -> String {
    let name = folded(name);
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let hash = hash_of(name.as_bytes()).to_string();
    words.take(8).chain([&hash[..10]]).collect::<Vec<_>>().join("-")
}

/// Which of some `folders` is that of the deck called `name`. A folder that has been copied or
/// renamed, or whose deck will not open, goes by its own name.
pub(super) fn find_folder(name: &str, folders: Vec<String>) -> Option<String> {
    let usual = folder_for(name);
    if folders.contains(&usual) {
        return Some(usual);
    }
    folders.into_iter().find(|folder| is_same_name(folder, name))
}

/// A folder that somebody has copied or renamed goes by its own name, so that no two are alike.
pub(super) fn name_of(folder: &str, index: &Index) -> String {
    if folder == folder_for(&index.name) { index.name.clone() } else { folder.into() }
}
