//! The folder of one room, in `rooms` in the data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parlour_core::deck::ContentHash;
use parlour_core::words::Message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::journal::{DAMAGED, Journal, Replayed, check_format, parse};
use super::results::Results;
use crate::persist::atomic;
use crate::{FileAction, Format, Store, StoreError};

const JOURNAL: &str = "journal.jsonl";
const MEDIA: &str = "media";
const RESULTS: &str = "results.json";

/// Where one room is kept. Its name is the time that it was opened, and then its code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomFolder(PathBuf);

/// The right to change a room's folder, which one program has at a time.
pub struct RoomLock {
    /// The folder.
    pub folder: RoomFolder,
    held: Held,
}

/// A program that is being started has a copy of every open file for a moment, and with it the lock.
/// So that is let go by name, and not just by closing the file.
struct Held(File);

impl Drop for Held {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[derive(Serialize, Deserialize)]
struct StoredResults<Results> {
    format: u64,
    results: Results,
}

fn rooms_in(store: &Store) -> Result<PathBuf, StoreError> {
    Ok(store.library.data_folder().ok_or(StoreError::NoDataFolder)?.join("rooms"))
}

impl RoomFolder {
    /// Every room, the newest first.
    pub fn all(store: &Store) -> Result<Vec<Self>, StoreError> {
        let rooms = rooms_in(store)?;
        let entries = match fs::read_dir(&rooms) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(StoreError::during(FileAction::List, &rooms))?,
        };
        let mut folders: Vec<Self> = entries.flatten().map(|entry| Self(entry.path())).collect();
        folders.retain(|folder| folder.is_unclosed() || folder.0.join(RESULTS).exists());
        folders.sort_by(|a, b| b.cmp(a));
        Ok(folders)
    }

    /// Makes the folder of a new room, which other users of this computer cannot look into.
    pub fn create(store: &Store, opened: Timestamp, code: &str) -> Result<RoomLock, StoreError> {
        let rooms = rooms_in(store)?;
        let path = rooms.join(format!("{}-{code}", opened.strftime("%Y%m%dT%H%M%S%.3fZ")));
        atomic::create_private_folder(&path)
            .map_err(StoreError::during(FileAction::Create, &path))?;
        Self(path.clone()).lock()?.ok_or(StoreError::Occupied(path))
    }

    /// The code of its room.
    pub fn code(&self) -> &str {
        let name = self.0.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        name.rsplit('-').next().unwrap_or_default()
    }

    /// When its room was opened, unless it has been renamed.
    pub fn opened(&self) -> Option<Timestamp> {
        self.0.file_name()?.to_str()?.split('-').next()?.parse().ok()
    }

    /// Whether its room is still open, or was stopped without being closed.
    pub fn is_unclosed(&self) -> bool {
        self.0.join(JOURNAL).exists() && !self.0.join(RESULTS).exists()
    }

    /// For how long nothing has been added to its journal.
    pub fn idle_for(&self) -> Option<Duration> {
        self.0.join(JOURNAL).metadata().ok()?.modified().ok()?.elapsed().ok()
    }

    /// `None` if a program has the room open. Where the file system has no locks, work goes on without.
    pub fn lock(&self) -> Result<Option<RoomLock>, StoreError> {
        // It is a file of its own, since on Windows a lock keeps readers out too.
        let path = self.0.join("lock");
        let held = File::options().append(true).read(true).create(true).open(&path);
        let held = held.map_err(StoreError::during(FileAction::Create, &path))?;
        let is_taken = matches!(held.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then(|| RoomLock { folder: self.clone(), held: Held(held) }))
    }

    /// What its journal holds so far.
    pub fn replay<Opening: DeserializeOwned, Record: DeserializeOwned>(
        &self,
    ) -> Result<Replayed<Opening, Record>, Message> {
        Journal::read(&self.0.join(JOURNAL))
    }

    /// The results that were kept when its room was closed.
    pub fn kept_results(&self) -> Result<Results, Message> {
        let path = self.0.join(RESULTS);
        let bytes = fs::read(&path).map_err(StoreError::during(FileAction::Read, &path))?;
        check_format(&bytes, Format::Results, &path)?;
        Ok(parse::<StoredResults<Results>>(&bytes, &path)?.results)
    }

    /// One of its pictures or sounds.
    pub fn read_file(&self, hash: &ContentHash) -> io::Result<Vec<u8>> {
        fs::read(self.0.join(MEDIA).join(hash.to_string()))
    }
}

impl RoomLock {
    fn path(&self) -> &Path {
        &self.folder.0
    }

    /// Keeps the room's `files`, and then begins its journal, which is what makes it a room.
    pub fn begin(
        &self,
        opening: &impl Serialize,
        files: &[(ContentHash, Arc<[u8]>)],
    ) -> Result<Journal, StoreError> {
        let media = self.path().join(MEDIA);
        let keep_files = || -> io::Result<()> {
            fs::create_dir(&media)?;
            files.iter().try_for_each(|(hash, bytes)| {
                atomic::overwrite(&media.join(hash.to_string()), bytes)
            })
        };
        keep_files().map_err(StoreError::during(FileAction::WriteInto, &media))?;
        Journal::create(self.path().join(JOURNAL), opening)
    }

    /// Opens the journal for adding to, after what has been `replayed` of it.
    pub fn resume<Opening, Record>(
        &self,
        replayed: &Replayed<Opening, Record>,
    ) -> Result<Journal, StoreError> {
        Journal::resume(self.path().join(JOURNAL), replayed)
    }

    /// Keeps the room's `results`, and deletes its secrets and its files. A room that nobody has played
    /// in leaves nothing, unless a copy of a damaged journal may say otherwise.
    pub fn close(self, results: &Results) -> Result<(), StoreError> {
        let is_unused = results.pupils.is_empty() || results.rounds.is_empty();
        if is_unused && !self.path().join(DAMAGED).exists() {
            return self.delete();
        }
        let path = self.path().join(RESULTS);
        let stored = StoredResults { format: Format::Results.newest(), results };
        let bytes = serde_json::to_vec(&stored).map_err(io::Error::from);
        let written = bytes.and_then(|bytes| atomic::overwrite(&path, &bytes));
        written.map_err(StoreError::during(FileAction::Write, &path))?;
        // The results are safe, and whatever cannot be deleted now goes when they do.
        let _ = fs::remove_file(self.path().join(JOURNAL));
        let _ = fs::remove_dir_all(self.path().join(MEDIA));
        Ok(())
    }

    /// Deletes the room, with its results.
    pub fn delete(self) -> Result<(), StoreError> {
        let Self { folder: RoomFolder(path), held } = self;
        // Windows cannot delete a folder that has an open file in it.
        drop(held);
        fs::remove_dir_all(&path).map_err(StoreError::during(FileAction::Delete, &path))
    }
}
