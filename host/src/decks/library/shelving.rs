//! Puts a deck into the library, all or nothing.
//!
//! The deck is built in a hidden folder. A new one is then renamed into place. One that replaces
//! another moves its media in beside the old, and takes over when its index is renamed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use hashbrown::HashSet;
use parlour_core::deck::ContentHash;

use super::{Library, LibraryError, folder_name, index, open};
use crate::StoreError;
use crate::decks::{DeckName, Pack, Progress, RowNote, Watcher};
use crate::disk::files::sync_folder_of;

const DRAFT: &str = ".draft-";

/// A deck that is now in the library.
pub struct Kept {
    /// The deck, which no longer needs the files that it came from.
    pub pack: Pack,
    /// Rows that were left out because their files could not be read.
    pub skipped: Vec<RowNote>,
}

impl Library {
    /// Copies a pack and its media in, under `name`. A deck that has that name stays, unless this
    /// one `may_replace` it.
    pub fn keep(
        &self,
        pack: &Pack,
        name: &DeckName,
        may_replace: bool,
        watch: Watcher<'_>,
    ) -> Result<Kept, LibraryError> {
        let occupied = self.find(name.as_str());
        if occupied.is_some() && !may_replace {
            return Err(LibraryError::Taken(name.to_string()));
        }
        let home = self.decks_folder()?;
        fs::create_dir_all(&home).map_err(StoreError::during("create", &home))?;
        sweep_drafts(&home);
        let failed = StoreError::during("write to", &home);
        let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(&home).map_err(&failed)?;

        let (mut pairs, mut written) = (Vec::new(), HashSet::new());
        let skipped = pack.prepare_all::<LibraryError>(watch, |ready| {
            pairs.push(ready.pair);
            for file in ready.files.iter().flatten().filter(|file| written.insert(file.file_name()))
            {
                write_synced(&draft.path().join(file.file_name()), &file.bytes).map_err(&failed)?;
            }
            Ok(())
        })?;
        if pairs.is_empty() {
            return Err(LibraryError::NoPairs(skipped.first().map(ToString::to_string)));
        }
        let index = index::path_in(draft.path());
        write_synced(&index, &index::write(name.as_str(), &pairs)).map_err(&failed)?;
        sync_folder_of(&index);
        watch(Progress { done: pairs.len(), total: pairs.len() })?;

        let folder = occupied.clone().unwrap_or_else(|| home.join(folder_name(name.as_str())));
        if occupied.is_some() {
            take_over(&folder, draft.path(), &written).map_err(&failed)?;
        } else if let Err(error) = move_in(draft.path(), &folder) {
            let is_taken = index::is_in(&folder);
            return Err(if is_taken {
                LibraryError::Taken(name.to_string())
            } else {
                failed(error).into()
            });
        }
        Ok(Kept { pack: open(&folder)?, skipped })
    }
}

fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Renaming onto a folder with anything in it fails, so two imports at once cannot both win.
fn move_in(draft: &Path, folder: &Path) -> io::Result<()> {
    if folder.exists() && !index::is_in(folder) {
        // What a removal could not finish.
        fs::remove_dir_all(folder)?;
    }
    fs::rename(draft, folder)?;
    sync_folder_of(folder);
    Ok(())
}

fn take_over(folder: &Path, draft: &Path, media: &HashSet<String>) -> io::Result<()> {
    // One replacement at a time, or each could sweep away the other's media.
    let lock = File::create(folder.join(".lock"))?;
    let _ = lock.lock();
    media.iter().try_for_each(|name| fs::rename(draft.join(name), folder.join(name)))?;
    let index = index::path_in(folder);
    sync_folder_of(&index);
    fs::rename(index::path_in(draft), &index)?;
    sync_folder_of(&index);

    let is_stale = |name: &str| {
        !media.contains(name)
            && name.split('.').next().is_some_and(|stem| stem.parse::<ContentHash>().is_ok())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_stale) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

/// Deletes what imports that were killed have left. One that is running keeps its folder fresh.
fn sweep_drafts(home: &Path) {
    const ABANDONED_AFTER: Duration = Duration::from_hours(1);
    for entry in fs::read_dir(home).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
