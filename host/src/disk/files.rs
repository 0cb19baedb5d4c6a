//! Saves and settings as files, none of which is ever written over unawares.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::atomic::{draft_beside, sync_folder_of};
use crate::folder_lock::FolderLock;
use crate::save_file::LARGEST_BYTES;
use crate::{StoreError, StoredSave};

/// The files in `folder` that end in `extension`. A missing folder has none.
pub(super) fn newest_first(folder: &Path, extension: &str) -> Result<Vec<StoredSave>, StoreError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let entries = entries.map_err(StoreError::during("list", folder))?;
    let written = |path: &Path| path.metadata().ok()?.modified().ok()?.try_into().ok();
    let mut saves: Vec<StoredSave> = (entries.iter().map(fs::DirEntry::path))
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .map(|path| StoredSave { written: written(&path), path })
        .collect();
    saves.sort_by_key(|save| Reverse(save.written));
    Ok(saves)
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    let bytes = read_up_to(path, LARGEST_BYTES + 1).map_err(StoreError::during("read", path))?;
    if bytes.len() > LARGEST_BYTES {
        return Err(StoreError::TooLarge(path.into()));
    }
    Ok(bytes)
}

fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // A pipe or a device could block for ever, and must never be replaced by a later save.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        let what = if metadata.is_dir() { "it is a folder" } else { "it is not an ordinary file" };
        return Err(io::Error::other(what));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn write(path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
    if bytes.len() > LARGEST_BYTES {
        return Err(StoreError::TooLarge(path.into()));
    }
    let written = match replacing {
        _ if path.symlink_metadata().is_err() => create(path, bytes),
        Some(expected) => replace(path, bytes, expected),
        None => Err(ErrorKind::AlreadyExists.into()),
    };
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => StoreError::Occupied(path.into()),
        _ => StoreError::during("write", path)(error),
    })
}

/// Writes a file, unless there is one.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, bytes)?.persist_noclobber(path)?;
    sync_folder_of(path);
    Ok(())
}

fn replace(path: &Path, bytes: &[u8], expected: &[u8]) -> io::Result<()> {
    // Renaming onto a link would replace the link and leave the game behind.
    let path = &path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = draft_beside(path, bytes)?;
    // Some file systems have no permissions to copy, and the game matters more.
    let _ = draft.as_file().set_permissions(permissions);
    // Or two programs could both find the file as they left it, and one write over the other.
    let lock = FolderLock::beside(path)?;
    if read_up_to(path, expected.len() + 1)? != expected {
        return Err(ErrorKind::AlreadyExists.into());
    }
    draft.persist(path)?;
    drop(lock);
    sync_folder_of(path);
    Ok(())
}
