//! Lets go of what the page no longer needs, since a browser gives little room.
//!
//! A game that is finished, or was never begun, is kept only while it is on show. Whatever cannot be
//! read or removed does no harm, and is tried again at the next visit.

use std::path::Path;
use std::time::Duration;

use parlour_host::{Save, Store};

use crate::screens::Bookmark;

/// Call when the page is opened, with the place that is `on_show`.
pub(super) fn on_arriving(on_show: &Bookmark, store: &Store) {
    /// Another tab may be showing a game that is newer than this.
    const LEFT_AFTER: Duration = Duration::from_hours(1);
    for save in store.saves.list().unwrap_or_default() {
        if save.is_older_than(LEFT_AFTER) {
            delete_if_idle(&save.path, on_show, store);
        }
    }
    let _ = store.free_media();
}

/// Call when the player has `left` a place, or a dialog in front of it.
pub(super) fn on_leaving(left: &Bookmark, on_show: &Bookmark, store: &Store) {
    if let Bookmark::Game(save) = left {
        delete_if_idle(save, on_show, store);
    }
    let _ = store.free_media();
}

fn delete_if_idle(path: &Path, on_show: &Bookmark, store: &Store) {
    if *on_show != Bookmark::Game(path.into()) {
        let _ = Save::read(store, path).and_then(|save| save.delete_if_idle(store));
    }
}
