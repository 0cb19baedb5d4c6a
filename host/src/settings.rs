//! Keeps a front end's settings as a JSON file, and never writes over one that it could not read.

use std::path::PathBuf;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::save_file::{decode, without_jargon};
use crate::{Store, StoreError};

const FORMAT: u64 = 1;

/// The stored copy of some settings `T`, which is a struct whose fields all have defaults.
pub struct SettingsFile<T> {
    /// `None` once the file has failed to load.
    store: Option<Rc<dyn Store>>,
    kept: T,
}

/// Why the settings could not be loaded or kept.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    /// They could not be read or written.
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

    /// Writes those of `settings` that have changed, and leaves the rest of the file as it now is,
    /// since another window or an editor may have been at it. A failure is not tried again until
    /// they next change.
    pub fn keep(&mut self, settings: &T) -> Result<(), SettingsError> {
        if self.kept == *settings {
            return Ok(());
        }
        let before = fields(&std::mem::replace(&mut self.kept, settings.clone()));
        let Some(store) = &self.store else { return Ok(()) };
        let mut file: Fields = load(&**store)?;
        file.insert("format".into(), FORMAT.into());
        for (name, value) in fields(settings) {
            if before.get(&name) != Some(&value) || !file.contains_key(&name) {
                file.insert(name, value);
            }
        }
        Ok(store.keep_settings(format!("{:#}\n", Value::Object(file)).as_bytes())?)
    }
}

type Fields = serde_json::Map<String, Value>;

fn fields(settings: &impl Serialize) -> Fields {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("settings are a struct of plain data"),
    }
}

fn load<T: Default + DeserializeOwned>(store: &dyn Store) -> Result<T, SettingsError> {
    let (path, Some(bytes)) = store.settings()? else { return Ok(T::default()) };
    let damaged = |why| SettingsError::Damaged { path: path.clone(), why };
    let invalid = |error: serde_json::Error| {
        damaged(if error.is_eof() {
            format!("it is cut off at line {}", error.line())
        } else {
            without_jargon(&error)
        })
    };
    let text = decode(&bytes).map_err(|_| damaged("it is not UTF-8 text".into()))?;
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    match serde_json::from_str::<Header>(&text).map_err(invalid)?.format {
        ..=FORMAT => serde_json::from_str(&text).map_err(invalid),
        _ => Err(SettingsError::NewerFormat(path)),
    }
}
