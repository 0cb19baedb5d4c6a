//! Keeps a front end's settings as a JSON file, and never writes over one that it could not read.

use std::path::PathBuf;
use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Message, Worded};
use serde::Serialize;
use serde_json::Value;

use crate::persist::Format;
use crate::words::shown;
use crate::{JsonFault, JsonText, StoreError};

/// Somewhere to keep the one file of settings.
pub trait SettingsStorage: Send + Sync {
    /// Where the settings are, and their bytes if any have been kept.
    fn read_settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError>;

    /// Replaces the settings, whole or not at all.
    fn write_settings(&self, bytes: &[u8]) -> Result<(), StoreError>;
}

/// The stored copy of some settings `T`, which serialise as an object whose fields all have defaults.
pub struct SettingsFile<T> {
    /// `None` once the file has failed to load.
    storage: Option<Arc<dyn SettingsStorage>>,
    kept: T,
}

/// Why the settings could not be loaded or kept.
#[derive(Debug)]
pub enum SettingsError {
    /// They could not be read or written.
    Store(StoreError),
    /// The file at this path does not hold settings that this release can read.
    Unreadable(PathBuf, JsonFault),
}

impl Worded for SettingsError {
    fn message(&self) -> Message {
        match self {
            Self::Store(error) => error.message(),
            Self::Unreadable(path, JsonFault::Newer(_)) => {
                message!("settings-newer", path = shown(path))
            }
            Self::Unreadable(path, why) => message!("settings-damaged", why, path = shown(path)),
        }
    }
}

/// Makes settings of the text of their file.
type Parse<T> = fn(&JsonText<'_>) -> Result<T, JsonFault>;

impl<T: Clone + Default + PartialEq + Serialize> SettingsFile<T> {
    /// Loads the settings with `parse`. If that fails they are the defaults, and changes are not kept.
    pub fn open(
        storage: Arc<dyn SettingsStorage>,
        parse: Parse<T>,
    ) -> (Self, Option<SettingsError>) {
        match load(&*storage, parse) {
            Ok(kept) => (Self { storage: Some(storage), kept }, None),
            Err(error) => (Self { storage: None, kept: T::default() }, Some(error)),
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
        let Some(storage) = &self.storage else { return Ok(()) };
        let mut file: Fields = load(&**storage, parse_fields)?;
        file.insert("format".into(), Format::Settings.newest().into());
        for (name, value) in fields(settings) {
            // A setting that nobody has chosen is not written, so that a backup can still bring one.
            if before.get(&name) != Some(&value) {
                file.insert(name, value);
            }
        }
        let text = format!("{:#}\n", Value::Object(file));
        storage.write_settings(text.as_bytes()).map_err(SettingsError::Store)
    }
}

type Fields = serde_json::Map<String, Value>;

fn parse_fields(json: &JsonText<'_>) -> Result<Fields, JsonFault> {
    json.parse()
}

fn fields(settings: &impl Serialize) -> Fields {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("settings are a struct of plain data"),
    }
}

fn load<T: Default>(storage: &dyn SettingsStorage, parse: Parse<T>) -> Result<T, SettingsError> {
    let (path, bytes) = storage.read_settings().map_err(SettingsError::Store)?;
    match JsonText::open(&bytes.unwrap_or_default(), Format::Settings).and_then(|json| parse(&json))
    {
        Ok(settings) => Ok(settings),
        Err(JsonFault::Empty) => Ok(T::default()),
        Err(fault) => Err(SettingsError::Unreadable(path, fault)),
    }
}
