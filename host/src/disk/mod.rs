//! The [`Store`] of the native programs: JSON files and a SQLite database in the data folder.

mod database;
mod files;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs};

use directories::ProjectDirs;
use parlour_core::GameId;

use self::database::Database;
use crate::decks::Library;
use crate::{Entry, Store, StoreError, StoreNotice, StoredSave, atomic, leftovers};

/// A data folder. Nothing is created in it until there is something to keep.
pub struct Disk {
    folder: Option<PathBuf>,
    notice: Mutex<Option<StoreNotice>>,
}

impl Disk {
    /// The folder that `PARLOUR_HOME` names, or else the platform's data folder.
    pub fn for_this_user() -> Self {
        let chosen = env::var_os("PARLOUR_HOME").filter(|folder| !folder.is_empty());
        let platform = || Some(ProjectDirs::from("", "", "Parlour")?.data_dir().into());
        Self { folder: chosen.map(PathBuf::from).or_else(platform), notice: Mutex::default() }
    }

    /// A given folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), notice: Mutex::default() }
    }

    fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::NoDataFolder)
    }

    fn inside(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join(name))
    }

    fn saves_folder(&self) -> Result<PathBuf, StoreError> {
        self.inside("saves")
    }

    fn database(&self) -> Result<Database<'_>, StoreError> {
        Ok(Database { path: self.inside("scores.sqlite")?, notice: &self.notice })
    }
}

impl Store for Disk {
    fn save_path(&self, file_name: &str) -> Result<PathBuf, StoreError> {
        let folder = self.saves_folder()?;
        fs::create_dir_all(&folder).map_err(StoreError::during("create", &folder))?;
        leftovers::sweep(&folder);
        Ok(folder.join(file_name))
    }

    fn saves(&self) -> Result<Vec<StoredSave>, StoreError> {
        files::newest_first(&self.saves_folder()?, "json")
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        files::read(path)
    }

    fn read_end(&self, path: &Path, most: usize) -> Result<Vec<u8>, StoreError> {
        files::read_end(path, most).map_err(StoreError::during("read", path))
    }

    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
        files::write(path, bytes, replacing)
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        atomic::remove(path)
    }

    fn settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError> {
        let path = self.inside("settings.json")?;
        let bytes = path.exists().then(|| files::read(&path)).transpose()?;
        Ok((path, bytes))
    }

    fn keep_settings(&self, bytes: &[u8]) -> Result<(), StoreError> {
        let (path, replacing) = self.settings()?;
        let folder = self.folder()?;
        fs::create_dir_all(folder).map_err(StoreError::during("create", folder))?;
        files::write(&path, bytes, replacing.as_deref())
    }

    fn scores(&self) -> Result<Vec<Entry>, StoreError> {
        self.database()?.scores()
    }

    fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        self.database()?.record(entry)
    }

    fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        self.database()?.sign(game, name)
    }

    fn library(&self) -> Library {
        Library::in_folder(self.folder.clone())
    }

    fn take_notice(&self) -> Option<StoreNotice> {
        self.notice.lock().ok()?.take()
    }
}
