//! The decks that have been kept, and the media that saved games need.
//!
//! A deck is a folder with a `deck.json` and its media, each file named by its content. A game's
//! media is copied to `media/` as it is dealt, so that it outlives the deck.

mod folders;
mod held;
mod scrubbing;
mod shelves;
mod unsaved;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hashbrown::HashSet;
use parlour_core::deck::{Deck, Media, Pair};
use parlour_core::memory::Review;

pub use self::folders::Clutter;
use self::folders::Folders;
pub use self::held::{Change, Held, HeldFiles};
pub use self::shelves::{LibraryError, Replacing};
use self::shelves::{Put, Shelves, name_of};
pub use self::unsaved::{Backup, BackupId, UnsavedDeck};
use super::index::{self, Index};
use super::media::Prepared;
use super::{
    Attachment, DeckName, Files, Original, Pack, Progress, RowNote, Watcher, folded, limits,
};
use crate::StoreError;

/// Somebody's own decks. It can be sent to another thread, since importing is slow.
#[derive(Clone)]
pub struct Library {
    shelves: Arc<dyn Shelves>,
    data_folder: Option<PathBuf>,
    held: Option<Arc<Held>>,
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

impl Library {
    /// The library in a data folder. With no folder it is empty, and can keep nothing.
    pub fn in_folder(data_folder: Option<PathBuf>) -> Self {
        Self {
            shelves: Arc::new(Folders { data_folder: data_folder.clone() }),
            data_folder,
            held: None,
        }
    }

    /// The library in these files.
    pub fn held(held: Arc<Held>) -> Self {
        Self { shelves: held.clone(), data_folder: None, held: Some(held) }
    }

    /// The folder that it is in, if it is on a disk, and so gathers [`Clutter`].
    pub fn data_folder(&self) -> Option<&Path> {
        self.data_folder.as_deref()
    }

    /// Its files, if they are held for a page.
    pub fn as_held(&self) -> Option<&Held> {
        self.held.as_deref()
    }

    /// Every deck, in the order of their names. Whatever still has metadata loses it on the way.
    pub fn list(&self) -> Result<Vec<Shelved>, StoreError> {
        // If the data folder cannot be written to, this is tried again the next time.
        let _ = Folders { data_folder: self.data_folder.clone() }.scrub_media();
        let shelved = |folder: String| {
            let pack = self.open_folder(&folder);
            Shelved { name: pack.as_ref().map_or(folder, |pack| pack.deck().name().into()), pack }
        };
        let mut decks: Vec<Shelved> = self.shelves.folders()?.into_iter().map(shelved).collect();
        decks.sort_by_cached_key(|deck| folded(&deck.name));
        Ok(decks)
    }

    /// The deck with this name, whatever its case.
    pub fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        self.shelves.find(name).map(|folder| self.open_folder(&folder)).transpose()
    }

    fn open_folder(&self, folder: &str) -> Result<Pack, LibraryError> {
        let (pack, is_bare) = self.read_folder(folder)?;
        if is_bare || pack.files().is_empty() {
            return Ok(pack);
        }
        // A library that cannot be written to still plays, and what leaves it is scrubbed then.
        let _ = scrubbing::scrub(&*self.shelves, &pack);
        Ok(self.read_folder(folder)?.0)
    }

    /// Also returns whether its files are known to have no metadata.
    fn read_folder(&self, folder: &str) -> Result<(Pack, bool), LibraryError> {
        let (file, path) = self.shelves.index(folder);
        let (index, edition) =
            index::read(&file).map_err(|why| LibraryError::Damaged { path, why })?;
        let files = Files::named_by(index.files(), |hash| self.shelves.file(folder, hash));
        let mut pack = Pack::numbered(Deck::new(name_of(folder, &index), index.pairs), files);
        (pack.id, pack.edition) = (index.id, Some(edition));
        Ok((pack, index.bare))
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
        self.shelves.find(name).is_some()
    }

    /// Whether a deck is still just as it was when somebody began to change it.
    pub fn still_has(&self, original: &Original) -> bool {
        self.shelves
            .find(&original.name)
            .is_some_and(|folder| self.shelves.is_at(&folder, &original.edition))
    }

    /// A name like `taken` that no deck has: "Week 3 (2)".
    pub fn name_beside(&self, taken: &DeckName) -> DeckName {
        let mut number = 2;
        while self.has(taken.numbered(number).as_str()) {
            number += 1;
        }
        taken.numbered(number)
    }

    /// Copies a pack and its media in, under `name`, all or nothing.
    pub fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        replacing: &Replacing,
        watch: Watcher<'_>,
    ) -> Result<Kept, LibraryError> {
        // It is checked again at the end, but nobody should wait for a refusal.
        let replaced = self.shelves.to_replace(name.as_str(), replacing)?;
        let corrected = replaced
            .filter(|_| matches!(replacing, Replacing::Anything))
            .and_then(|folder| self.read_folder(&folder).ok())
            .filter(|(old, _)| pack.is_correction_of(old));
        let id = corrected.map_or_else(|| pack.id(), |(old, _)| old.id());
        let mut skipped = Vec::new();
        let folder = self.shelves.commit(name.as_str(), replacing, &mut |put| {
            let index = Index::new(name.as_str(), id, gather(pack, watch, put, &mut skipped)?);
            let bytes = index.to_bytes();
            limits::TABLE.check(bytes.len()).map_err(|_| LibraryError::TooLarge(limits::TABLE))?;
            Ok((index, bytes))
        })?;
        Ok(Kept { pack: self.read_folder(&folder)?.0, skipped })
    }

    /// Deletes for good a deck that has been kept under another name, unless it has been changed
    /// elsewhere meanwhile.
    pub fn forget(&self, original: &Original) -> Result<(), StoreError> {
        self.shelves.delete(&original.name, &original.edition)
    }

    /// Takes a deck out, to where it can be restored from. Returns whether there was one.
    pub fn remove(&self, name: &str) -> Result<bool, StoreError> {
        self.shelves.remove(name)
    }

    /// Brings back the deck of this name that was removed last. Returns whether there was one.
    pub fn restore(&self, name: &str) -> Result<bool, LibraryError> {
        self.shelves.restore(name)
    }

    /// The names of the decks that can be restored, the latest first. A deck lies behind a later
    /// one of its name until that has been restored.
    pub fn removed(&self) -> Vec<String> {
        let (mut names, mut seen) = (self.shelves.removed(), HashSet::new());
        names.retain(|name| seen.insert(folded(name)));
        names
    }

    /// The file of a picture or sound that has been dealt on this machine.
    pub fn saved_file(&self, media: &Media) -> Option<Attachment> {
        let Media::File(hash) = media else { return None };
        self.shelves.saved_file(hash)
    }

    pub(super) fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError> {
        self.shelves.keep_for_saves(&file.hash, file)
    }
}

/// Hands each file of a pack to `put`, and notes the rows that are `skipped`. Returns the rest.
fn gather(
    pack: &Pack,
    watch: Watcher<'_>,
    put: Put<'_>,
    skipped: &mut Vec<RowNote>,
) -> Result<Vec<Pair>, LibraryError> {
    let mut pairs = Vec::new();
    *skipped = pack.prepare_all::<LibraryError>(watch, |ready| {
        pairs.push(ready.pair);
        Ok(ready.files.iter().flatten().try_for_each(&mut *put)?)
    })?;
    if pairs.is_empty() {
        return Err(LibraryError::NoPairs(skipped.first().map(ToString::to_string)));
    }
    limits::ROWS.check(pairs.len()).map_err(|_| LibraryError::TooLarge(limits::ROWS))?;
    watch(Progress { done: pairs.len(), total: pairs.len() })?;
    Ok(pairs)
}
