//! What the page's address asks for: `?deck=FILE` and `?seed=N`.

use js_sys::Promise;
use parlour_core::Seed;
use parlour_host::decks::Options;
use wasm_bindgen::prelude::*;

use super::files::{Brought, bring};
use crate::Bookmark;
use crate::decks::arrival::{self, Arrival};
use crate::decks::shelf::Loose;
use crate::screens::Route;
use crate::shared::Shared;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = isDeckInAddress)]
    fn is_deck_in_address() -> bool;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchOwn)]
    fn fetch_own(address: &str) -> Promise;
}

/// After a reload the player stays where they `left_at`, with the deck at hand for the next game.
pub(super) fn follow(shared: &mut Shared, left_at: Option<&Bookmark>) {
    if let Some(seed) = parameter("seed").filter(|_| !matches!(left_at, Some(Bookmark::Game(_)))) {
        shared.seed = seed.trim().parse().ok().map(Seed);
        if shared.seed.is_none() {
            shared
                .notices
                .add_lasting("The link’s seed is not a whole number, so it is not used.".into());
        }
    }
    if let Some(address) = parameter("deck") {
        let is_to_deal = is_deck_in_address() && !matches!(left_at, Some(Bookmark::Game(_)));
        bring(
            "Fetching the deck",
            fetch_own(&address),
            shared,
            if is_to_deal { play } else { hold },
        );
    }
}

/// Whoever follows a link did not make its deck, and need not hear how it was read.
fn play(files: Vec<Brought>, shared: &mut Shared) -> Option<Route> {
    arrival::read(Arrival::Files(files), shared, |source, reading, shared| {
        arrival::play_reading(source, reading, None, shared)
    })
}

/// Anything that is wrong with it was said when the link was first followed.
fn hold(files: Vec<Brought>, shared: &mut Shared) -> Option<Route> {
    let source = Brought::source(files);
    let reading = source.read(&Options::default()).ok()?;
    shared.shelf.put_loose(&shared.ctx, Loose::as_guessed(source, reading));
    None
}
