//! Keeps a front end's settings as a JSON file, and never writes over one that it could not read.

use std::path::PathBuf;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::save_file::{decode, without_jargon};
use crate::{Store, StoreError};

const FORMAT: u64 = 1;

/// The stored copy of some settings `T`, which is a struct whose fields all have defaults.
pub struct SettingsFile<T> {
    /// `None` once the file has failed to load.
    store: Option<Rc<dyn Store>>,
    kept: T,
}

/// Why the settings could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    /// They could not be read.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The file does not hold settings.
    #[error("{path} is damaged: {why}; mend it or delete it")]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        why: String,
    },
    /// A later release wrote them.
    #[error("{0} is from a later Parlour; update this one")]
    NewerFormat(PathBuf),
}

#[derive(Deserialize)]
#[serde(expecting = "an object of settings")]
struct Header {
    #[serde(default)]
    format: u64,
}

#[derive(Serialize)]
struct Written<'a, T> {
    format: u64,
    #[serde(flatten)]
    settings: &'a T,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> SettingsFile<T> {
    /// Loads the settings. If that fails they are the defaults, and changes are not kept.
    pub fn open(store: Rc<dyn Store>) -> (Self, Option<SettingsError>) {
        match load(&*store) {
            Ok(kept) => (Self { store: Some(store), kept }, None),
            Err(error) => (Self { store: None, kept: T::default() }, Some(error)),
        }
    }

    /// The settings as last loaded or kept.
    pub fn settings(&self) -> &T {
        &self.kept
    }

    /// Writes `settings` if they have changed. A failure is not tried again until they next do.
    #[expect(clippy::missing_panics_doc, reason = "writing plain data to memory cannot fail")]
    pub fn keep(&mut self, settings: &T) -> Result<(), StoreError> {
        if self.kept == *settings {
            return Ok(());
        }
        self.kept = settings.clone();
        let Some(store) = &self.store else { return Ok(()) };
        let written = serde_json::to_string_pretty(&Written { format: FORMAT, settings });
        store.keep_settings((written.expect("settings are plain data") + "\n").as_bytes())
    }
}

fn load<T: Default + DeserializeOwned>(store: &dyn Store) -> Result<T, SettingsError> {
    let (path, Some(bytes)) = store.settings()? else { return Ok(T::default()) };
    let damaged = |why| SettingsError::Damaged { path: path.clone(), why };
    let invalid = |error| damaged(without_jargon(&error));
    let text = decode(&bytes).map_err(|_| damaged("it is not UTF-8 text".into()))?;
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    match serde_json::from_str::<Header>(&text).map_err(invalid)?.format {
        ..=FORMAT => serde_json::from_str(&text).map_err(invalid),
        _ => Err(SettingsError::NewerFormat(path)),
    }
}
