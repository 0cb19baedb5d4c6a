//! What the page's address asks for: `?deck=FILE` and `?seed=N`.

use parlour_core::{Seed, message};
use wasm_bindgen::prelude::*;

use crate::app::{App, LinkedDeck};
use crate::screens::Bookmark;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = isDeckInAddress)]
    fn is_deck_in_address() -> bool;
}

/// After a reload the player stays where they `left_at`, with the deck at hand for the next game.
pub(super) fn follow(app: &mut App, left_at: Option<&Bookmark>) {
    let is_in_a_game = matches!(left_at, Some(Bookmark::Game(_)));
    if !is_in_a_game && let Some(seed) = parameter("seed") {
        match seed.trim().parse() {
            Ok(seed) => app.set_seed(Some(Seed(seed))),
            Err(_) => app.warn_lastingly(message!("link-bad-seed")),
        }
    }
    if let Some(address) = parameter("deck") {
        let is_to_deal = is_deck_in_address() && !is_in_a_game;
        app.fetch_deck(&address, if is_to_deal { LinkedDeck::Play } else { LinkedDeck::SetAside });
    }
}
