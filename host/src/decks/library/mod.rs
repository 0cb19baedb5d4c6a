//! The decks that have been kept, and the media that saved games need.
//!
//! A deck is a folder with a `deck.json` and its media, each file named by its content. A game's
//! media is copied to `media/` as it is dealt, so that it outlives the deck.

mod folders;
mod held;
mod index;

use std::panic::RefUnwindSafe;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use hashbrown::HashSet;
use parlour_core::deck::{ContentHash, Deck, Face, Media, Pair};
use parlour_core::memory::Review;

use self::folders::Folders;
use self::held::Held;
pub use self::held::{Change, HeldFiles};
use super::media::{Prepared, hash_of};
use super::{Attachment, Cancelled, DeckName, Files, Pack, Progress, RowNote, Watcher, side};
use crate::StoreError;

/// Somebody's own decks. It can be sent to another thread, since importing is slow.
#[derive(Clone)]
pub struct Library(Arc<dyn Shelves>);

/// Where a library's files are. Each method serves the one of [`Library`] with its name.
trait Shelves: Send + Sync + RefUnwindSafe {
    fn list(&self) -> Result<Vec<Shelved>, StoreError>;
    fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError>;
    fn has(&self, name: &str) -> bool;
    fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        may_replace: bool,
        watch: Watcher<'_>,
    ) -> Result<Kept, LibraryError>;
    fn remove(&self, name: &str) -> Result<bool, StoreError>;
    fn saved_file(&self, hash: &ContentHash) -> Option<Attachment>;
    fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError>;
}

/// A deck that is now in the library.
pub struct Kept {
    /// The deck, which no longer needs the files that it came from.
    pub pack: Pack,
    /// Rows that were left out because their files could not be read.
    pub skipped: Vec<RowNote>,
}

/// One entry of the library.
pub struct Shelved {
    /// What to call it in [`Library::remove`], even if it will not open.
    pub name: String,
    /// The deck.
    pub pack: Result<Pack, LibraryError>,
}

impl Shelved {
    fn of(pack: Result<Pack, LibraryError>, folder: String) -> Self {
        Self { name: pack.as_ref().map_or(folder, |pack| pack.deck().name().into()), pack }
    }
}

/// Why the library could not do as asked. It is then as it was before.
#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    /// The system refused.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// Another deck has the name.
    #[error("there is already a deck called \"{0}\"")]
    Taken(String),
    /// No pair was left to keep, for this reason.
    #[error("there are no pairs to keep{}", .0.as_ref().map(|why| format!(": {why}")).unwrap_or_default())]
    NoPairs(Option<String>),
    /// A deck's own file is not as Parlour left it.
    #[error("cannot open {path}: {why}")]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        why: String,
    },
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Library {
    /// The library in a data folder. With no folder it is empty, and can keep nothing.
    pub fn in_folder(data_folder: Option<PathBuf>) -> Self {
        Self(Arc::new(Folders { data_folder }))
    }

    /// A library of these `files`, which others may change too. It tells `mirror` of its own changes.
    pub fn held(
        files: Arc<Mutex<HeldFiles>>,
        mirror: impl Fn(&Change) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Arc::new(Held { files, mirror }))
    }

    /// Every deck, in the order of their names.
    pub fn list(&self) -> Result<Vec<Shelved>, StoreError> {
        let mut decks = self.0.list()?;
        decks.sort_by_cached_key(|deck| side::folded(&deck.name));
        Ok(decks)
    }

    /// The deck with this name, whatever its case.
    pub fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        self.0.open(name)
    }

    /// What to fill a practice board from: the deck of the game under `review` if that is still
    /// to be had, and otherwise the game's own tiles.
    pub fn for_practice(&self, review: &Review) -> Pack {
        let name = &review.board.deck;
        let deck = Deck::built_in(name).ok().map(Pack::from).or_else(|| self.open(name).ok()?);
        deck.filter(|pack| review.can_practise_with(pack.deck()))
            .unwrap_or_else(|| review.as_deck().into())
    }

    /// Whether there is a deck with this name.
    pub fn has(&self, name: &str) -> bool {
        self.0.has(name)
    }

    /// Copies a pack and its media in, under `name`, all or nothing. A deck that has that name
    /// stays, unless this one `may_replace` it.
    pub fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        may_replace: bool,
        watch: Watcher<'_>,
    ) -> Result<Kept, LibraryError> {
        if !may_replace && self.has(name.as_str()) {
            return Err(LibraryError::Taken(name.to_string()));
        }
        self.0.keep(pack, name, may_replace, watch)
    }

    /// Deletes a deck and its media. Returns whether there was one.
    pub fn remove(&self, name: &str) -> Result<bool, StoreError> {
        self.0.remove(name)
    }

    /// The file of a picture or sound that has been dealt on this machine.
    pub fn saved_file(&self, media: &Media) -> Option<Attachment> {
        let Media::File(hash) = media else { return None };
        self.0.saved_file(hash)
    }

    pub(super) fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError> {
        self.0.keep_for_saves(file)
    }
}

/// The name of a deck's folder: legal on every system, and the same whatever the case of `name`.
fn shelf_name(name: &str) -> String {
    let name = side::folded(name);
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let hash = hash_of(name.as_bytes()).to_string();
    words.take(8).chain([&hash[..10]]).collect::<Vec<_>>().join("-")
}

/// Hands each file of a pack to `put`, once. Returns the deck's index, and the rows left out.
fn gather(
    pack: &Pack,
    name: &DeckName,
    watch: Watcher<'_>,
    mut put: impl FnMut(&Prepared) -> Result<(), StoreError>,
) -> Result<(Vec<u8>, Vec<RowNote>), LibraryError> {
    let (mut pairs, mut seen) = (Vec::new(), HashSet::new());
    let skipped = pack.prepare_all::<LibraryError>(watch, |ready| {
        pairs.push(ready.pair);
        let files = ready.files.iter().flatten();
        Ok(files.filter(|file| seen.insert(file.hash.clone())).try_for_each(&mut put)?)
    })?;
    if pairs.is_empty() {
        return Err(LibraryError::NoPairs(skipped.first().map(ToString::to_string)));
    }
    watch(Progress { done: pairs.len(), total: pairs.len() })?;
    Ok((index::write(name.as_str(), &pairs), skipped))
}

/// A kept deck. A file that is missing is found to be so when it is dealt, and costs its own pair.
fn pack_of(name: &str, pairs: Vec<Pair>, file: impl Fn(&ContentHash) -> Attachment) -> Pack {
    let mut files = Files::default();
    for media in pairs.iter().flatten().filter_map(Face::media) {
        if let (Media::File(hash), None) = (media, files.get(media)) {
            files.insert(media.clone(), file(hash));
        }
    }
    Pack::numbered(Deck::new(name, pairs), files)
}
