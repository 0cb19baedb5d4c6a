//! Lists the files in a folder, without following a link out of it.

use std::fs;
use std::path::{Path, PathBuf};

use parlour_core::message;
use parlour_core::words::Message;

use super::Attachment;
use super::attachment::Place;
use crate::decks::file_name::is_clutter;
use crate::decks::{Fault, limits};

pub(in crate::decks) struct Folder {
    /// The folder's path, with no links in it.
    root: PathBuf,
}

impl Folder {
    pub(in crate::decks) fn at(path: &Path) -> Result<Self, Fault> {
        Ok(Self { root: path.canonicalize()? })
    }

    /// Every file in it, however deep.
    pub(in crate::decks) fn walk(&self) -> Result<Vec<Attachment>, Fault> {
        let (mut files, mut folders) = self.list("", &self.root)?;
        let mut entries = 0;
        while let Some((prefix, path)) = folders.pop() {
            match self.list(&prefix, &path) {
                Ok((more_files, more_folders)) => {
                    entries += more_files.len() + more_folders.len();
                    files.extend(more_files);
                    folders.extend(more_folders);
                }
                Err(Fault::Io(_)) => {
                    files.push(Attachment::barred(&prefix, message!("folder-unopenable")));
                }
                Err(fault) => return Err(fault),
            }
            limits::FILES.check(entries)?;
        }
        Ok(files)
    }

    /// The files directly in one part of it. `prefix` is empty, or ends with a slash.
    pub(super) fn files_in(&self, prefix: &str) -> Vec<Attachment> {
        let inside =
            self.root.join(prefix).canonicalize().ok().filter(|path| path.starts_with(&self.root));
        let listed = inside.and_then(|path| self.list(prefix, &path).ok());
        listed.unwrap_or_default().0
    }

    fn list(&self, prefix: &str, folder: &Path) -> Result<Listing, Fault> {
        let (mut files, mut folders) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = prefix.to_owned() + &entry.file_name().to_string_lossy();
            match entry.file_type()? {
                _ if is_clutter(&name) => {}
                kind if kind.is_dir() => folders.push((name + "/", entry.path())),
                kind if kind.is_file() => {
                    files.push(Attachment::new(&name, Place::Disk(entry.path())));
                }
                _ => files.push(match entry.path().canonicalize() {
                    Ok(target) if !target.starts_with(&self.root) => {
                        Attachment::barred(&name, outside())
                    }
                    Ok(target) if target.is_file() => Attachment::new(&name, Place::Disk(target)),
                    // A pipe could block for ever, and a link to a folder could go round in a circle.
                    _ => Attachment::barred(&name, message!("file-not-ordinary")),
                }),
            }
            limits::FILES.check(files.len() + folders.len())?;
        }
        Ok((files, folders))
    }
}

/// The files, and the folders with the prefix of the names in each.
type Listing = (Vec<Attachment>, Vec<(String, PathBuf)>);

/// Why a file that a name or a link leads to is not read.
pub(super) fn outside() -> Message {
    message!("file-outside")
}
