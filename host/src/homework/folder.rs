//! The folder `homework`, in the data folder or in the browser's storage.

use std::path::{Path, PathBuf};
use std::{fs, io};

use parlour_core::words::Message;

use crate::decks::{Attachment, Library, Source};
use crate::persist::atomic;
use crate::{FileAction, StoreError};

const NAME: &str = "homework";

/// It lies beside a library. The names of its files have `/` between their parts.
pub(super) struct Folder(pub(super) Library);

impl Folder {
    fn path_of(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.0.data_folder().ok_or(StoreError::NoDataFolder)?.join(NAME).join(name))
    }

    /// The file may turn out not to be there.
    pub(super) fn file(&self, name: &str) -> Option<Attachment> {
        match self.0.as_mirrored() {
            Some(browser) => browser.under(&format!("{NAME}/{name}")).into_values().next(),
            None => Some(Attachment::at(&self.path_of(name).ok()?)),
        }
    }

    pub(super) fn files(&self) -> Result<Vec<Attachment>, Message> {
        if let Some(browser) = self.0.as_mirrored() {
            return Ok(browser.under(&format!("{NAME}/")).into_values().collect());
        }
        let folder = self.path_of("")?;
        Ok(if folder.exists() { Source::path(folder).ordinary_files()? } else { Vec::new() })
    }

    pub(super) fn write(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError> {
        if let Some(browser) = self.0.as_mirrored() {
            browser.write([(format!("{NAME}/{name}"), bytes.into())].into());
            return Ok(());
        }
        let path = self.path_of(name)?;
        write_privately(&path, &bytes).map_err(StoreError::during(FileAction::Write, &path))
    }

    /// Deletes the folder of this `name` inside it.
    pub(super) fn delete(&self, name: &str) -> Result<(), StoreError> {
        if let Some(browser) = self.0.as_mirrored() {
            browser.clear(format!("{NAME}/{name}/"));
            return Ok(());
        }
        let path = self.path_of(name)?;
        fs::remove_dir_all(&path).map_err(StoreError::during(FileAction::Delete, &path))
    }
}

fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = atomic::folder_of(path);
    if !folder.exists() {
        atomic::create_private_folder(folder)?;
    }
    atomic::overwrite(path, bytes)
}
