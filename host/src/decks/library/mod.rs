//! The decks that have been kept, and the media that saved games need.
//!
//! A deck is a folder with a `deck.json` and its media, each file named by its content. A game's
//! media is copied to `media/` as it is dealt, so that it outlives the deck.

mod carrying;
mod disk;
mod editing;
mod mirrored;
mod scrubbing;
mod storage;
mod unsaved;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hashbrown::HashSet;
use parlour_core::DeckId;
use parlour_core::deck::{BuiltIn, Deck, Languages, Lessons, Media, Pair, Practice};
use parlour_core::words::Choice;

pub use self::disk::Clutter;
use self::disk::DiskDecks;
pub use self::editing::Conflict;
pub use self::mirrored::{Change, FileMap, MirroredDecks};
use self::storage::{DeckStorage, Put, name_of};
pub use self::storage::{LibraryError, Replacing};
pub use self::unsaved::{Stash, StashId, UnsavedDeck};
use super::index::{self, Index};
use super::media::Prepared;
use super::questions::Forebear;
use super::{
    Attachment, DeckName, Files, Pack, Part, Progress, RowNote, Vocabulary, Watcher, folded,
    languages, limits,
};
use crate::StoreError;
use crate::words::Locale;

/// Somebody's own decks. It can be sent to another thread, since importing is slow.
#[derive(Clone)]
pub struct Library(Place);

#[derive(Clone)]
enum Place {
    Disk(Arc<DiskDecks>),
    Mirrored(Arc<MirroredDecks>),
}

/// A deck that is now in the library.
pub struct KeptDeck {
    /// The deck, which no longer needs the files that it came from.
    pub pack: Pack,
    /// Rows that were left out, or do without a file, because that could not be read.
    pub skipped: Vec<RowNote>,
    /// Why a deck that was renamed is still there under its old name too, if it is.
    pub old_name_stays: Option<StoreError>,
}

/// One entry of the library.
pub struct ListedDeck {
    /// What to call it in [`Library::remove`], even if it will not open.
    pub name: String,
    /// The deck.
    pub pack: Result<Pack, LibraryError>,
}

impl Library {
    /// The library in a data folder. With no folder it is empty, and can keep nothing.
    pub fn in_folder(data_folder: Option<PathBuf>) -> Self {
        Self(Place::Disk(Arc::new(DiskDecks { data_folder })))
    }

    /// The library of a page.
    pub fn mirrored(decks: Arc<MirroredDecks>) -> Self {
        Self(Place::Mirrored(decks))
    }

    /// The folder that it is in, if it is on a disk, and so gathers [`Clutter`].
    pub fn data_folder(&self) -> Option<&Path> {
        if let Place::Disk(disk) = &self.0 { disk.data_folder.as_deref() } else { None }
    }

    /// Its files, if it is the library of a page.
    pub fn as_mirrored(&self) -> Option<&MirroredDecks> {
        if let Place::Mirrored(decks) = &self.0 { Some(decks) } else { None }
    }

    fn storage(&self) -> &dyn DeckStorage {
        match &self.0 {
            Place::Disk(disk) => &**disk,
            Place::Mirrored(decks) => &**decks,
        }
    }

    /// Every deck, in the order of their names. Whatever still has metadata loses it on the way.
    pub fn list(&self) -> Result<Vec<ListedDeck>, StoreError> {
        // If the library cannot be written to, this is tried again the next time.
        let _ = match &self.0 {
            Place::Disk(disk) => disk.scrub_media(),
            Place::Mirrored(decks) => decks.scrub_media(),
        };
        let listed = |folder: String| {
            let pack = self.open_folder(&folder);
            ListedDeck {
                name: pack.as_ref().map_or(folder, |pack| pack.deck().name().into()),
                pack,
            }
        };
        let mut decks: Vec<ListedDeck> =
            self.storage().folders()?.into_iter().map(listed).collect();
        decks.sort_by_cached_key(|deck| folded(&deck.name));
        Ok(decks)
    }

    /// The deck with this name, whatever its case: a built-in one, or else one that is kept.
    pub fn find(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        match BuiltIn::find(name) {
            Some(built_in) => Ok(Some(built_in.deck().into())),
            None => self.open(name),
        }
    }

    /// The kept deck with this name, whatever its case.
    pub fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        self.storage().find(name).map(|folder| self.open_folder(&folder)).transpose()
    }

    fn open_folder(&self, folder: &str) -> Result<Pack, LibraryError> {
        let (mut pack, is_bare) = self.read_folder(folder)?;
        if !is_bare && !pack.files().is_empty() {
            // A library that cannot be written to still plays, and what leaves it is scrubbed then.
            let _ = scrubbing::scrub(self.storage(), &pack);
            pack = self.read_folder(folder)?.0;
        }
        // A deck in format 1 has no languages of its own.
        if !languages::has_any_by_script(pack.deck().pairs()) {
            return Ok(pack);
        }
        let mut pairs = pack.deck().pairs().to_vec();
        languages::add_by_script(&mut pairs);
        Ok(pack.with_pairs(pairs))
    }

    /// Also returns whether its files are known to have no metadata.
    fn read_folder(&self, folder: &str) -> Result<(Pack, bool), LibraryError> {
        let (file, path) = self.storage().index(folder);
        let (index, edition) =
            index::read(&file).map_err(|why| LibraryError::Damaged { path, why })?;
        // Nobody can get at the files in a browser to change them.
        let is_vouched_for = index.bare && self.as_mirrored().is_some();
        let files = Files::named_by(index.files(), |hash| {
            let file = self.storage().file(folder, hash);
            if is_vouched_for { file.vouched_for() } else { file }
        });
        let deck = Deck::new(name_of(folder, &index), index.pairs).in_lessons(&index.lessons);
        let mut pack = Pack::numbered(deck, files);
        (pack.id, pack.edition, pack.former_ids) = (index.id, Some(edition), index.former_ids);
        Ok((pack, index.bare))
    }

    /// What to deal a game for `practice` from: the deck that it was played with, if that will still
    /// do, and otherwise the game's own pairs.
    pub fn for_practice(&self, practice: Practice) -> Pack {
        let name = practice.board.name();
        let whole = self.find(Part::deck_in(name)).ok().flatten();
        let own = whole.and_then(|whole| whole.part_to_play(&Part::in_name(name, &whole)).ok());
        match own.or_else(|| Vocabulary::played_as(name, Locale::ENGLISH).map(Arc::unwrap_or_clone))
        {
            Some(pack) if practice.can_use(pack.deck()) => pack,
            _ => practice.board.into(),
        }
    }

    /// Copies a pack and its media in, under `name`, all or nothing.
    pub fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        replacing: &Replacing,
        watch: Watcher<'_>,
    ) -> Result<KeptDeck, LibraryError> {
        // The name is checked again at the end, but nobody should wait for a refusal.
        let replaced = self.storage().to_replace(name.as_str(), replacing)?;
        let old = match (replaced, replacing) {
            (Some(folder), Replacing::Anything) => self.read_folder(&folder).ok(),
            _ => None,
        };
        let old = old.as_ref().map(|(old, _)| old);
        // A corrected file goes on with the high scores of the deck that it replaces.
        let id = old.filter(|old| pack.is_correction_of(old)).unwrap_or(pack).id();
        self.keep_as((pack, id), old.map(Forebear::Replaced), name, replacing, watch)
    }

    /// Keeps a pack under an identity. Its pairs go on with the progress of a `forebear`'s.
    fn keep_as(
        &self,
        (pack, id): (&Pack, Option<DeckId>),
        forebear: Option<Forebear<'_>>,
        name: &DeckName,
        replacing: &Replacing,
        watch: Watcher<'_>,
    ) -> Result<KeptDeck, LibraryError> {
        let mut skipped = Vec::new();
        let folder = self.storage().commit(name.as_str(), replacing, &mut |put| {
            let (pairs, lessons) = gather(pack, watch, put, &mut skipped)?;
            let former_ids = match forebear {
                Some(old) => pack.with_pairs(pairs.clone()).former_ids_after(old),
                None => pack.former_ids.clone(),
            };
            let mut index = Index::new(name.as_str(), id, pairs, lessons);
            index.former_ids = former_ids;
            let bytes = index.to_bytes();
            limits::UNPACKED.check(bytes.len()).map_err(LibraryError::TooLarge)?;
            Ok((index, bytes))
        })?;
        Ok(KeptDeck { pack: self.read_folder(&folder)?.0, skipped, old_name_stays: None })
    }

    /// Puts the sides of the kept deck with this `name` in these `languages`, and changes nothing else.
    pub fn set_languages(&self, name: &str, languages: Languages) -> Result<(), LibraryError> {
        let changed = || LibraryError::Changed(name.into());
        let (pack, is_bare) = self.read_folder(&self.storage().find(name).ok_or_else(changed)?)?;
        let original = pack.as_original().ok_or_else(changed)?;
        let deck = pack.deck().clone().in_languages(languages);
        self.storage().commit(
            &original.name,
            &Replacing::Edition(original.edition),
            &mut |_| {
                let mut index =
                    Index::new(deck.name(), pack.id(), deck.pairs().into(), deck.lessons().clone());
                (index.bare, index.former_ids) = (is_bare, pack.former_ids.clone());
                let bytes = index.to_bytes();
                Ok((index, bytes))
            },
        )?;
        Ok(())
    }

    /// Takes a deck out, to where it can be restored from. Returns whether there was one.
    pub fn remove(&self, name: &str) -> Result<bool, StoreError> {
        self.storage().remove(name)
    }

    /// Brings back the deck of this name that was removed last. Returns whether there was one.
    pub fn restore(&self, name: &str) -> Result<bool, LibraryError> {
        self.storage().restore(name)
    }

    /// The names of the decks that can be restored, the latest first. A deck lies behind a later
    /// one of its name until that has been restored.
    pub fn removed(&self) -> Vec<String> {
        let (mut names, mut seen) = (self.storage().removed(), HashSet::new());
        names.retain(|name| seen.insert(folded(name)));
        names
    }

    /// The file of a picture or sound that has been dealt on this machine.
    pub fn saved_file(&self, media: &Media) -> Option<Attachment> {
        let Media::File(hash) = media else { return None };
        self.storage().saved_file(hash)
    }

    pub(super) fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError> {
        self.storage().keep_for_saves(&file.hash, file)
    }
}

/// Hands each file of a pack to `put`, and notes the rows that are `skipped`. Returns the rest.
fn gather(
    pack: &Pack,
    watch: Watcher<'_>,
    put: Put<'_>,
    skipped: &mut Vec<RowNote>,
) -> Result<(Vec<Pair>, Lessons), LibraryError> {
    let (mut pairs, mut places) = (Vec::new(), Vec::new());
    *skipped = pack.prepare_all::<LibraryError>(watch, |ready| {
        pairs.push(ready.pair);
        places.push(ready.place);
        Ok(ready.files.iter().try_for_each(&mut *put)?)
    })?;
    if pairs.is_empty() {
        return Err(LibraryError::NoPairs(skipped.first().cloned()));
    }
    limits::ROWS.check(pairs.len()).map_err(LibraryError::TooLarge)?;
    watch(Progress { done: pairs.len(), total: pairs.len() })?;
    Ok((pairs, pack.deck().lessons().keeping(&places)))
}
