//! Saves and settings as files, none of which is ever written over unawares.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use crate::persist::FolderLock;
use crate::persist::atomic::{PendingFile, check_is_file, folder_of};
use crate::save_file::{LARGEST_BYTES, check_size};
use crate::{FileAction, SaveListing, StoreError};

/// The files in `folder` that end in `extension`. A missing folder has none.
pub(super) fn newest_first(folder: &Path, extension: &str) -> Result<Vec<SaveListing>, StoreError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let entries = entries.map_err(StoreError::during(FileAction::List, folder))?;
    let written = |path: &Path| path.metadata().ok()?.modified().ok()?.try_into().ok();
    let mut saves: Vec<SaveListing> = (entries.iter().map(fs::DirEntry::path))
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .map(|path| SaveListing { written: written(&path), path })
        .collect();
    saves.sort_by_key(|save| Reverse(save.written));
    Ok(saves)
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    let bytes =
        read_up_to(path, LARGEST_BYTES + 1).map_err(StoreError::during(FileAction::Read, path))?;
    check_size(path, &bytes)?;
    Ok(bytes)
}

/// At `most` so many bytes from the end of a file.
pub(super) fn read_end(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    check_is_file(&metadata)?;
    let (mut file, start) = (File::open(path)?, metadata.len().saturating_sub(most as u64));
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = vec![0; usize::try_from(metadata.len() - start).unwrap_or(most)];
    file.read_exact(&mut bytes).map(|()| bytes)
}

fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    check_is_file(&path.metadata()?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn write(path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
    check_size(path, bytes)?;
    let written = match replacing {
        _ if path.symlink_metadata().is_err() => create(path, bytes),
        Some(expected) => replace(path, bytes, expected),
        None => Err(ErrorKind::AlreadyExists.into()),
    };
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => StoreError::Occupied(path.into()),
        _ => StoreError::during(FileAction::Write, path)(error),
    })
}

/// Writes a file, unless there is one.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    PendingFile::of(path)?.holding(bytes)?.create()
}

fn replace(path: &Path, bytes: &[u8], expected: &[u8]) -> io::Result<()> {
    let pending = PendingFile::succeeding(path)?.holding(bytes)?;
    // Without a lock, two programs could both find the file unchanged, and one write over the other.
    let _lock = FolderLock::on(folder_of(&pending.target))?;
    if read_up_to(&pending.target, expected.len() + 1)? != expected {
        return Err(ErrorKind::AlreadyExists.into());
    }
    pending.replace()
}
