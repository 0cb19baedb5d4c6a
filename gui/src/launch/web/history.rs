//! Keeps the player's place in the browser's history, for a reload and for the Back button.

use eframe::egui::{Context, Memory};
use parlour_host::Store;
use wasm_bindgen::prelude::*;

use super::housekeeping;
use crate::app::App;
use crate::screens::Bookmark;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    fn bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = keepBookmark)]
    fn keep_bookmark(bookmark: &str, has_way_back: bool, is_game: bool);
    #[wasm_bindgen(js_name = takeTravel)]
    fn take_travel() -> Option<String>;
}

pub(super) struct History {
    /// At the last frame. Until the player leaves home, the history stays as it was.
    place: Bookmark,
    /// Whether Back then had anything to do in the program.
    has_way_back: bool,
}

impl History {
    /// Where this entry of the history was left, if it has been here before.
    pub(super) fn bookmark() -> Option<Bookmark> {
        serde_json::from_str(&bookmark()?).ok()
    }

    pub(super) fn new(app: &App, left_at: Option<&Bookmark>) -> Self {
        // A reload may have closed a dialog or lost a game, and the history has to hear of that.
        Self { place: Bookmark::Home, has_way_back: left_at.is_some() && !app.has_task() }
    }

    /// Call at the end of every frame.
    pub(super) fn follow(&mut self, ctx: &Context, app: &mut App, store: &Store) {
        match take_travel().as_deref() {
            Some("back") => app.go_back(),
            Some(_) => {
                app.go_to(Self::bookmark().unwrap_or_default());
                // Even if that leads nowhere, the history has moved.
                self.has_way_back = true;
                ctx.request_repaint();
            }
            None => {}
        }
        // A game that is being dealt has no save yet, and a deck that is being fetched needs its link.
        if app.has_task() {
            return;
        }
        let place = app.bookmark();
        let has_way_back = place != Bookmark::Home || ctx.memory(Memory::top_modal_layer).is_some();
        if (&self.place, self.has_way_back) != (&place, has_way_back) {
            let is_game = matches!(place, Bookmark::Game(_) | Bookmark::Dealt(_));
            keep_bookmark(&serde_json::json!(place).to_string(), has_way_back, is_game);
            housekeeping::on_leaving(&self.place, &place, store);
            *self = Self { place, has_way_back };
            ctx.request_repaint();
        }
    }
}
