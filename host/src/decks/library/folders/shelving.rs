//! Puts a deck into the library, all or nothing.
//!
//! The deck is built in a hidden folder. A new one is then renamed into place. One that replaces
//! another moves its media in beside the old, and takes over when its index is renamed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use hashbrown::HashSet;
use parlour_core::deck::ContentHash;

use super::{has_index, open};
use crate::StoreError;
use crate::atomic::{DRAFT, sweep_drafts, sync_folder_of};
use crate::decks::library::{Kept, LibraryError, gather, index, shelf_name};
use crate::decks::{DeckName, Pack, Watcher};
use crate::folder_lock::FolderLock;

/// Puts a deck among those in `home`, or in the folder of the one to be `replaced`.
pub(super) fn shelve(
    pack: &Pack,
    name: &DeckName,
    home: &Path,
    replaced: Option<&Path>,
    watch: Watcher<'_>,
) -> Result<Kept, LibraryError> {
    fs::create_dir_all(home).map_err(StoreError::during("create", home))?;
    sweep_drafts(home);
    let failed = StoreError::during("write to", home);
    let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(home).map_err(&failed)?;

    let mut media = HashSet::new();
    let (index, skipped) = gather(pack, name, watch, |file| {
        media.insert(file.file_name());
        write_synced(&draft.path().join(file.file_name()), &file.bytes).map_err(&failed)
    })?;
    let index_path = draft.path().join(index::NAME);
    write_synced(&index_path, &index).map_err(&failed)?;
    sync_folder_of(&index_path);

    let folder = replaced.map_or_else(|| home.join(shelf_name(name.as_str())), Into::into);
    if replaced.is_some() {
        take_over(&folder, draft.path(), &media).map_err(&failed)?;
    } else if let Err(error) = move_in(draft.path(), &folder) {
        let taken = || LibraryError::Taken(name.to_string());
        return Err(if has_index(&folder) { taken() } else { failed(error).into() });
    }
    Ok(Kept { pack: open(&folder)?, skipped })
}

fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Renaming onto a folder with anything in it fails, so two imports at once cannot both win.
fn move_in(draft: &Path, folder: &Path) -> io::Result<()> {
    if folder.exists() && !has_index(folder) {
        // What a removal could not finish.
        fs::remove_dir_all(folder)?;
    }
    fs::rename(draft, folder)?;
    sync_folder_of(folder);
    Ok(())
}

fn take_over(folder: &Path, draft: &Path, media: &HashSet<String>) -> io::Result<()> {
    // One replacement at a time, or each could sweep away the other's media.
    let index = folder.join(index::NAME);
    let _lock = FolderLock::beside(&index)?;
    media.iter().try_for_each(|name| fs::rename(draft.join(name), folder.join(name)))?;
    sync_folder_of(&index);
    fs::rename(draft.join(index::NAME), &index)?;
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
