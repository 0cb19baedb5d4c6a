//! Keeps the player's place in the browser's history, for a reload and for the Back button.

use parlour_host::{AnySitting, today};
use wasm_bindgen::prelude::*;

use crate::{App, Bookmark};

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    fn bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = keepBookmark)]
    fn keep_bookmark(bookmark: &str, is_home: bool);
    #[wasm_bindgen(js_name = hasTravelled)]
    fn has_travelled() -> bool;
}

pub(super) struct History {
    /// At the last frame. Until the player leaves the first screen, the history stays as it was.
    place: Bookmark,
}

impl History {
    /// Where this entry of the history was left, if it has been here before.
    pub(super) fn bookmark() -> Option<Bookmark> {
        serde_json::from_str(&bookmark()?).ok()
    }

    pub(super) fn new(app: &App) -> Self {
        forget_idle_games(app);
        Self { place: app.bookmark() }
    }

    /// Call at the end of every frame.
    pub(super) fn keep_up(&mut self, app: &mut App) {
        let has_travelled = has_travelled();
        if has_travelled && app.has_unsaved_work() {
            let why = "This is not saved. To leave it all the same, use the arrow at the top.";
            app.shared.notices.add(why.into());
        } else if has_travelled {
            app.go_to(Self::bookmark().unwrap_or_default());
        }
        let place = app.bookmark();
        if self.place != place || has_travelled {
            keep_bookmark(&serde_json::json!(place).to_string(), place == Bookmark::Home);
            *self = Self::new(app);
            app.shared.ctx.request_repaint();
        }
    }
}

/// A game that is finished, or was never begun, is kept only while it is on show, since a browser
/// gives little room.
fn forget_idle_games(app: &App) {
    let (store, on_show) = (&app.shared.store, app.bookmark());
    let finished = AnySitting::finished(store).flatten();
    let unplayed = AnySitting::unfinished(store).flatten().filter(|game| !game.sitting.has_begun());
    for game in finished.chain(unplayed) {
        // There may have been no room for a score when its game ended.
        if on_show != Bookmark::Game(game.path.clone()) && game.sitting.record(today()).is_ok() {
            // One that stays is only in the way, and is tried again next time.
            let _ = store.remove(&game.path);
        }
    }
}
