//! Empties, lists and copies folders.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::shell::Outcome;

pub(crate) fn empty_folder(folder: &Path) -> Outcome {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(fs::create_dir_all(folder)?),
    }
}

/// In the order of their paths.
pub(crate) fn files_under(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => files.extend(files_under(&path)?),
            path => files.push(path),
        }
    }
    files.sort();
    Ok(files)
}

pub(crate) fn copy_folder(from: &Path, to: &Path) -> Outcome {
    for file in files_under(from)? {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(&file, copy)?;
    }
    Ok(())
}
