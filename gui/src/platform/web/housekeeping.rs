//! Lets go of what the page no longer needs, since a browser gives little room.
//!
//! A game that is finished, or was never begun, is kept only while it is on show.

use std::path::Path;
use std::time::Duration;

use parlour_host::{AnySitting, today};

use crate::{App, Bookmark};

/// Call when the page is opened.
pub(super) fn on_arriving(app: &App) {
    /// Another tab may be showing a game that is newer than this.
    const LEFT_AFTER: Duration = Duration::from_hours(1);
    for save in app.shared.store.saves().unwrap_or_default() {
        if save.is_older_than(LEFT_AFTER) {
            forget_if_idle(&save.path, app);
        }
    }
    free_media(app);
}

/// Call when the player has left a `place`, or a dialog in front of it.
pub(super) fn on_leaving(place: &Bookmark, app: &App) {
    if let Bookmark::Game(save) = place {
        forget_if_idle(save, app);
    }
    free_media(app);
}

/// A save that cannot be removed does no harm, and is tried again at the next visit.
fn forget_if_idle(save: &Path, app: &App) {
    let store = &app.shared.store;
    let is_idle = |game: &AnySitting| game.is_over() || !game.has_begun();
    if app.bookmark() != Bookmark::Game(save.into())
        && let Some(game) = AnySitting::open(store, save).ok().filter(is_idle)
        // There may have been no room for a score when its game ended.
        && game.record(today()).is_ok()
    {
        let _ = store.remove(save);
    }
}

/// If the saves cannot be read, nothing is freed.
fn free_media(app: &App) {
    let store = &*app.shared.store;
    let _ = store.library().as_held().map(|held| held.free_media(store));
}
