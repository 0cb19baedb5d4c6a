//! The [`Store`] of the native programs: JSON files and SQLite databases in the data folder.

mod answers;
mod database;
mod files;
mod sqlite;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use directories::ProjectDirs;
use parlour_core::GameId;
use parlour_core::learning::{QuestionId, Recall};

use self::answers::AnswersFile;
use self::database::Database;
use crate::decks::Library;
use crate::persist::{atomic, leftovers};
use crate::schedule::{Answer, Batch, Learner};
use crate::{
    Answers, Entry, FileAction, SaveListing, Saves, Scores, SettingsStorage, Store, StoreError,
    StoreNotices,
};

/// A data folder. Nothing is created in it until there is something to keep.
struct Disk {
    folder: Option<PathBuf>,
    notices: StoreNotices,
}

impl Store {
    /// The folder that `PARLOUR_HOME` names, or else the platform's data folder.
    pub fn for_this_user() -> Self {
        let chosen = env::var_os("PARLOUR_HOME").filter(|folder| !folder.is_empty());
        let platform = || Some(ProjectDirs::from("", "", "Parlour")?.data_dir().into());
        Self::on_disk(chosen.map(PathBuf::from).or_else(platform))
    }

    /// A given data folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self::on_disk(Some(folder.into()))
    }

    fn on_disk(folder: Option<PathBuf>) -> Self {
        let (library, notices) = (Library::in_folder(folder.clone()), StoreNotices::default());
        let disk = Arc::new(Disk { folder, notices: notices.clone() });
        Self::of(disk.clone(), disk, library, notices)
    }
}

impl Disk {
    fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::NoDataFolder)
    }

    fn inside(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join(name))
    }

    fn saves_folder(&self) -> Result<PathBuf, StoreError> {
        self.inside("saves")
    }

    fn answers(&self) -> Result<AnswersFile, StoreError> {
        self.inside("answers.sqlite").map(AnswersFile)
    }

    fn database(&self) -> Result<Database<'_>, StoreError> {
        Ok(Database { path: self.inside("scores.sqlite")?, notices: &self.notices })
    }
}

impl Saves for Disk {
    fn path_for(&self, file_name: &str) -> Result<PathBuf, StoreError> {
        let folder = self.saves_folder()?;
        fs::create_dir_all(&folder).map_err(StoreError::during(FileAction::Create, &folder))?;
        leftovers::sweep(&folder);
        Ok(folder.join(file_name))
    }

    fn list(&self) -> Result<Vec<SaveListing>, StoreError> {
        files::newest_first(&self.saves_folder()?, "json")
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        files::read(path)
    }

    fn read_end(&self, path: &Path, most: usize) -> Result<Vec<u8>, StoreError> {
        files::read_end(path, most).map_err(StoreError::during(FileAction::Read, path))
    }

    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
        files::write(path, bytes, replacing)
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        atomic::remove(path)
    }
}

impl SettingsStorage for Disk {
    fn read_settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError> {
        let path = self.inside("settings.json")?;
        let bytes = path.exists().then(|| files::read(&path)).transpose()?;
        Ok((path, bytes))
    }

    fn write_settings(&self, bytes: &[u8]) -> Result<(), StoreError> {
        let (path, replacing) = self.read_settings()?;
        let folder = self.folder()?;
        fs::create_dir_all(folder).map_err(StoreError::during(FileAction::Create, folder))?;
        files::write(&path, bytes, replacing.as_deref())
    }
}

impl Scores for Disk {
    fn all(&self) -> Result<Vec<Entry>, StoreError> {
        self.database()?.scores()
    }

    fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        self.database()?.record(entry)
    }

    fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        self.database()?.sign(game, name)
    }
}

impl Answers for Disk {
    fn add(&self, batch: &Batch) -> Result<(), StoreError> {
        self.answers()?.add(batch)
    }

    fn learners(&self) -> Result<Vec<(Learner, Vec<String>)>, StoreError> {
        self.answers()?.learners()
    }

    fn recalls(&self, learner: &Learner) -> Result<HashMap<QuestionId, Recall>, StoreError> {
        self.answers()?.recalls(learner)
    }

    fn histories(
        &self,
        learner: &Learner,
        questions: &[QuestionId],
        visit: &mut dyn FnMut(&[Answer]),
    ) -> Result<(), StoreError> {
        self.answers()?.histories(learner, questions, visit)
    }
}
