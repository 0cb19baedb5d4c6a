//! The [`Store`] of a page: text under keys, as a browser keeps it.
//!
//! Each save and each score has a key to itself, so that two tabs never change the same one
//! unawares, and a write is whole or nothing because the browser's own is.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use parlour_core::GameId;
use parlour_core::words::Message;

use super::StoredScore;
use super::mirrored_answers::MirroredAnswers;
use crate::decks::Library;
use crate::save_file::check_size;
use crate::{
    Details, Entry, FileAction, SaveListing, Saves, Scores, SettingsStorage, Store, StoreError,
    StoreNotice, StoreNotices,
};

/// Text under keys, such as a browser's `localStorage`. An error says why it refused: "it is full".
pub trait TextStorage: Send + Sync + 'static {
    /// Every key that has a value.
    fn keys(&self) -> Result<Vec<String>, Message>;
    /// The value of a key, if it has one.
    fn get(&self, key: &str) -> Result<Option<String>, Message>;
    /// Replaces a value, whole or not at all.
    fn set(&self, key: &str, value: &str) -> Result<(), Message>;
    /// Takes a value away, if there is one.
    fn remove(&self, key: &str) -> Result<(), Message>;
}

// Other pages of the same site share the storage.
const SAVES: &str = "parlour/saves/";
const SCORES: &str = "parlour/scores/";
const DAMAGED_SCORES: &str = "parlour/damaged-scores/";
const SETTINGS: &str = "parlour/settings.json";

/// Saves, scores and settings in a [`TextStorage`].
struct Keyed<Storage> {
    storage: Storage,
    notices: StoreNotices,
}

impl Store {
    /// A store over whatever is in `storage` already, beside a `library`.
    pub fn keyed(storage: impl TextStorage, library: Library) -> Self {
        let notices = StoreNotices::default();
        let answers = Arc::new(MirroredAnswers::beside(library.clone(), notices.clone()));
        Self::of(Arc::new(Keyed { storage, notices: notices.clone() }), answers, library, notices)
    }
}

impl<Storage: TextStorage> Keyed<Storage> {
    fn keys_under(&self, prefix: &str) -> Result<BTreeSet<String>, StoreError> {
        let keys = self.storage.keys().map_err(StoreError::BrowserUnusable)?;
        Ok(keys.into_iter().filter(|key| key.starts_with(prefix)).collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.storage.get(key).map_err(StoreError::BrowserUnusable)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.storage.set(key, value).map_err(StoreError::BrowserUnwritable)
    }

    /// A save is stored behind a line with the time that it was written at.
    fn save_at(&self, key: &str) -> Result<Option<(Option<Timestamp>, String)>, StoreError> {
        let stamped = |text: &str| {
            let (stamp, save) = text.split_once('\n')?;
            Some((Some(stamp.parse().ok()?), save.into()))
        };
        Ok(self.get(key)?.map(|text| stamped(&text).unwrap_or((None, text))))
    }

    /// Every score with its number, oldest first. A damaged one is set aside.
    fn numbered_scores(&self) -> Result<Vec<(u64, Entry)>, StoreError> {
        let (mut scores, mut damage) = (Vec::new(), None);
        for key in self.keys_under(SCORES)? {
            let (id, Some(text)) = (&key[SCORES.len()..], self.get(&key)?) else { continue };
            match StoredScore::parse(id, &text) {
                Ok(score) => scores.extend(score),
                Err(why) => {
                    // If there is no room to move it, it is only passed over.
                    let aside = format!("{DAMAGED_SCORES}{id}");
                    let moved = self.set(&aside, &text).and_then(|()| self.remove(key.as_ref()));
                    damage = Some((why, moved.map_or(key.clone(), |()| aside).into()));
                }
            }
        }
        if let Some((why, aside)) = damage {
            let rescued = scores.len();
            self.notices.post(StoreNotice::ScoresSetAside { why, aside, rescued });
        }
        scores.sort_by_cached_key(|(number, _)| *number);
        Ok(scores)
    }

    fn put_score(&self, number: u64, entry: Entry) -> Result<(), StoreError> {
        let key = format!("{SCORES}{}", entry.id);
        self.set(&key, &serde_json::json!(StoredScore::of(number, entry)).to_string())
    }
}

impl<Storage: TextStorage> Saves for Keyed<Storage> {
    fn path_for(&self, file_name: &str) -> Result<PathBuf, StoreError> {
        Ok(format!("{SAVES}{file_name}").into())
    }

    fn list(&self) -> Result<Vec<SaveListing>, StoreError> {
        let mut saves = Vec::new();
        for key in self.keys_under(SAVES)? {
            let written = self.save_at(&key)?.map(|(written, _)| written);
            saves.extend(written.map(|written| SaveListing { path: key.into(), written }));
        }
        saves.sort_by_cached_key(|save| Reverse(save.written));
        Ok(saves)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        let save = self.save_at(&path.to_string_lossy())?.map(|(_, save)| save.into_bytes());
        save.ok_or(StoreError::GoneFromBrowser)
    }

    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
        check_size(path, bytes)?;
        let key = path.to_string_lossy();
        if self.save_at(&key)?.is_some_and(|(_, save)| Some(save.as_bytes()) != replacing) {
            return Err(StoreError::Occupied(path.into()));
        }
        let save = str::from_utf8(bytes).map_err(StoreError::during(FileAction::Write, path))?;
        self.set(&key, &format!("{}\n{save}", Timestamp::now()))
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.storage.remove(&path.to_string_lossy()).map_err(StoreError::BrowserUnusable)
    }
}

impl<Storage: TextStorage> SettingsStorage for Keyed<Storage> {
    fn read_settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError> {
        Ok((SETTINGS.into(), self.get(SETTINGS)?.map(String::into_bytes)))
    }

    fn write_settings(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.set(SETTINGS, &String::from_utf8_lossy(bytes))
    }
}

impl<Storage: TextStorage> Scores for Keyed<Storage> {
    fn all(&self) -> Result<Vec<Entry>, StoreError> {
        Ok(self.numbered_scores()?.into_iter().map(|(_, entry)| entry).collect())
    }

    fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        let scores = self.numbered_scores()?;
        if scores.iter().any(|(_, earlier)| earlier.id == entry.id) {
            return Ok(false);
        }
        let number = scores.last().map_or(1, |(last, _)| last.saturating_add(1));
        self.put_score(number, entry.clone()).map(|()| true)
    }

    /// Going through the scores once for each entry would take too long for a backup's.
    fn record_all(&self, entries: Vec<Entry>) -> Result<(), StoreError> {
        let scores = self.numbered_scores()?;
        let mut number = scores.last().map_or(0, |(last, _)| *last);
        let mut recorded: BTreeSet<u64> = scores.iter().map(|(_, entry)| entry.id.0).collect();
        for entry in entries.into_iter().filter(|entry| recorded.insert(entry.id.0)) {
            number = number.saturating_add(1);
            self.put_score(number, entry)?;
        }
        Ok(())
    }

    fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        let found = self.numbered_scores()?.into_iter().find(|(_, entry)| entry.id == game);
        found.map_or(Ok(()), |(number, entry)| {
            let details = entry.details.map(|details| Details { is_signed: true, ..details });
            self.put_score(number, Entry { name: name.into(), details, ..entry })
        })
    }
}
