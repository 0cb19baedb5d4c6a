//! Writes files so that a crash at any moment leaves the old one or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parlour_core::message;
use tempfile::NamedTempFile;

use super::file_names::is_a_device;
use super::held_files::patiently;
use super::leftovers::{CleanUp, PENDING_PREFIX};
use crate::words::io_error;
use crate::{FileAction, StoreError};

pub(crate) fn remove(path: &Path) -> Result<(), StoreError> {
    match patiently(|| fs::remove_file(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(StoreError::during(FileAction::Delete, path)),
    }
}

/// Makes a folder that other users of this computer cannot look into, and any that lead to it.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has a mode to set"))]
    let mut private = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
    fs::create_dir_all(folder_of(path))?;
    private.create(path)?;
    sync_folder_of(folder_of(path));
    sync_folder_of(path);
    Ok(())
}

/// Puts `bytes` in place of whatever is at `path`.
pub(crate) fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    PendingFile::of(path)?.holding(bytes)?.replace()
}

/// Has `fill` write a file that the user has named, whole or not at all. One that exists stays,
/// unless it `may_replace` it. `failed` words what the system says.
pub(crate) fn write_new<T, E>(
    path: &Path,
    may_replace: bool,
    failed: impl Fn(io::Error) -> E,
    fill: impl FnOnce(&mut io::BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    if !may_replace && path.symlink_metadata().is_ok() {
        return Err(failed(io::ErrorKind::AlreadyExists.into()));
    }
    let pending = PendingFile::succeeding(path).map_err(&failed)?;
    let mut to = io::BufWriter::new(pending.file());
    let outcome = fill(&mut to)?;
    to.flush().and_then(|()| sync(pending.file())).map_err(&failed)?;
    drop(to);
    if may_replace { pending.replace() } else { pending.create() }.map_err(failed)?;
    Ok(outcome)
}

/// A temporary file in the one folder that it can be renamed to its target from.
pub(crate) struct PendingFile {
    file: NamedTempFile,
    pub(crate) target: PathBuf,
    _clean_up: CleanUp,
}

impl PendingFile {
    /// An empty file that is to take the place of `target`.
    pub(crate) fn of(target: &Path) -> io::Result<Self> {
        let (file, clean_up) = CleanUp::begin(|| {
            // The temporary name means nothing to a player, so errors are kept free of it.
            let create = |pending: &Path| File::create_new(pending);
            tempfile::Builder::new()
                .prefix(PENDING_PREFIX)
                .suffix(".tmp")
                .make_in(folder_of(target), create)
        })?;
        Ok(Self { file, target: target.into(), _clean_up: clean_up })
    }

    /// An empty successor to somebody's own file, with its permissions. If `path` is a link, the
    /// target is the file that it leads to.
    pub(crate) fn succeeding(path: &Path) -> io::Result<Self> {
        if cfg!(windows) && is_a_device(&path.file_name().unwrap_or_default().to_string_lossy()) {
            return Err(io_error(message!("file-is-device")));
        }
        let target = end_of_links(path)?;
        let old = match target.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::of(&target),
            old => old?,
        };
        check_is_file(&old)?;
        if old.permissions().readonly() {
            return Err(io_error(message!("file-read-only")));
        }
        let pending = Self::of(&target)?;
        // Some file systems have no owners or permissions to copy, and the contents matter more.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(pending.file(), Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(pending.file(), None, Some(old.gid())));
        }
        let _ = pending.file().set_permissions(old.permissions());
        Ok(pending)
    }

    pub(crate) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// This file with `bytes` in it, safely on the disk.
    pub(crate) fn holding(self, bytes: &[u8]) -> io::Result<Self> {
        self.file().write_all(bytes)?;
        // The system's own stamp can be too coarse to tell which of two games is the newer.
        let _ = self.file().set_modified(SystemTime::now());
        sync(self.file())?;
        Ok(self)
    }

    /// Renames it over whatever is at its target.
    pub(crate) fn replace(self) -> io::Result<()> {
        rename(self.file, &self.target)?;
        sync_folder_of(&self.target);
        Ok(())
    }

    /// Renames it to its target, unless something is there.
    pub(crate) fn create(self) -> io::Result<()> {
        match self.file.persist_noclobber(&self.target) {
            Ok(_) => {}
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => {
                return Err(taken.into());
            }
            // Network drives and memory sticks may have no such rename, and refuse it with any of
            // several errors. An empty file holds the name for an ordinary one.
            Err(refused) => {
                File::create_new(&self.target)?;
                rename(refused.file, &self.target).inspect_err(|_| drop(remove(&self.target)))?;
            }
        }
        sync_folder_of(&self.target);
        Ok(())
    }
}

/// Renames a `file` over whatever is at its `target`. If that fails, the file is deleted.
fn rename(mut file: NamedTempFile, target: &Path) -> io::Result<()> {
    patiently(|| fs::rename(file.path(), target))?;
    file.disable_cleanup(true);
    Ok(())
}

/// A pipe or a device could block for ever, and must never be replaced.
pub(crate) fn check_is_file(metadata: &fs::Metadata) -> io::Result<()> {
    if metadata.is_file() {
        return Ok(());
    }
    Err(io_error(if metadata.is_dir() {
        message!("file-is-folder")
    } else {
        message!("file-not-ordinary")
    }))
}

/// Where `path` leads, whether or not anything is there.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io_error(message!("file-links-in-circle")))
}

/// Waits until a file is on the disk, as far as its file system can say so.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    try_sync(file).map(drop)
}

/// Like [`sync`], and returns whether the file system could say so.
pub(crate) fn try_sync(file: &File) -> io::Result<bool> {
    let synced = file.sync_all();
    // On macOS that asks for a full sync, which a network drive refuses. It may take a plain one.
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(false),
        other => other.map(|()| true),
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL))
        {
            return true;
        }
    }
    error.kind() == ErrorKind::Unsupported
}

/// Makes a rename outlast a power cut, where the system can sync a folder at all.
pub(crate) fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| sync(&folder));
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
