//! The decks in the data folder, and the media that saved games need.
//!
//! A deck is a folder with a `deck.json` and its media, each file named by its content. A game's
//! media is copied to `media/` as it is dealt, so that it outlives the deck.

mod index;
mod shelving;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use parlour_core::deck::{ContentHash, Deck, Media};
use parlour_core::memory::Review;

pub use self::shelving::Kept;
use super::media::{KEPT_EXTENSIONS, Prepared, hash_of};
use super::{Attachment, Cancelled, Files, Pack, side};
use crate::StoreError;
use crate::disk::files;

/// Somebody's own decks. It can be sent to another thread, since importing is slow.
#[derive(Clone)]
pub struct Library {
    data_folder: Option<PathBuf>,
}

/// One entry of the library.
pub struct Shelved {
    /// What to call it in [`Library::remove`], even if it will not open.
    pub name: String,
    /// The deck.
    pub pack: Result<Pack, LibraryError>,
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
    /// The library in a data folder, if there is one.
    pub(crate) fn new(data_folder: Option<PathBuf>) -> Self {
        Self { data_folder }
    }

    /// Every deck, in the order of their names.
    pub fn list(&self) -> Result<Vec<Shelved>, StoreError> {
        let shelved = |folder: PathBuf| {
            let pack = open(&folder);
            let name =
                pack.as_ref().map_or_else(|_| last_part(&folder), |pack| pack.deck().name().into());
            Shelved { name, pack }
        };
        let mut decks: Vec<Shelved> = self.folders()?.into_iter().map(shelved).collect();
        decks.sort_by_cached_key(|deck| side::folded(&deck.name));
        Ok(decks)
    }

    /// The deck with this name, whatever its case.
    pub fn open(&self, name: &str) -> Result<Option<Pack>, LibraryError> {
        self.find(name).map(|folder| open(&folder)).transpose()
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
        self.find(name).is_some()
    }

    /// Deletes a deck and its media. Returns whether there was one.
    pub fn remove(&self, name: &str) -> Result<bool, StoreError> {
        let Some(folder) = self.find(name) else { return Ok(false) };
        // Without its index it is gone at a stroke, even if some of its media cannot be deleted.
        files::remove(&index::path_in(&folder))?;
        let _ = fs::remove_dir_all(&folder);
        Ok(true)
    }

    /// The file of a picture or sound that has been dealt on this machine.
    pub fn saved_file(&self, media: &Media) -> Option<Attachment> {
        let (Media::File(hash), Ok(folder)) = (media, self.inside("media")) else { return None };
        file_in(&folder, hash).as_deref().map(Attachment::at)
    }

    pub(super) fn keep_for_saves(&self, file: &Prepared) -> Result<(), StoreError> {
        let folder = self.inside("media")?;
        let path = folder.join(file.file_name());
        if fs::read(&path).is_ok_and(|kept| *kept == *file.bytes) {
            return Ok(());
        }
        fs::create_dir_all(&folder).map_err(StoreError::during("create", &folder))?;
        files::overwrite(&path, &file.bytes).map_err(StoreError::during("write", &path))
    }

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
            .filter(|folder| !last_part(folder).starts_with('.') && index::is_in(folder))
            .collect())
    }

    fn find(&self, name: &str) -> Option<PathBuf> {
        let usual = Some(self.decks_folder().ok()?.join(folder_name(name)))
            .filter(|usual| index::is_in(usual));
        let is_called = |folder: &PathBuf| side::folded(&last_part(folder)) == side::folded(name);
        usual.or_else(|| self.folders().ok()?.into_iter().find(is_called))
    }
}

fn last_part(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Legal on every system, and the same whatever the case of the name.
fn folder_name(name: &str) -> String {
    let name = side::folded(name);
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let hash = hash_of(name.as_bytes()).to_string();
    words.take(8).chain([&hash[..10]]).collect::<Vec<_>>().join("-")
}

fn open(folder: &Path) -> Result<Pack, LibraryError> {
    let (name, pairs) = index::read(folder)?;
    // A folder that somebody has copied or renamed goes by its own name, so that no two are alike.
    let name = if folder.ends_with(folder_name(&name)) { name } else { last_part(folder) };
    let mut files = Files::default();
    for media in pairs.iter().flatten().filter_map(|face| face.media()) {
        if let (Media::File(hash), None) = (media, files.get(media)) {
            // One that is missing is found to be so when it is dealt, and costs its own pair.
            let path = file_in(folder, hash).unwrap_or_else(|| folder.join(hash.to_string()));
            files.insert(media.clone(), Attachment::at(&path));
        }
    }
    Ok(Pack::numbered(Deck::new(name, pairs), files))
}

fn file_in(folder: &Path, hash: &ContentHash) -> Option<PathBuf> {
    KEPT_EXTENSIONS
        .iter()
        .map(|extension| folder.join(format!("{hash}.{extension}")))
        .find(|path| path.is_file())
}
