//! What the page's address asks for: `?deck=FILE` and `?seed=N`.

use js_sys::Promise;
use parlour_core::Seed;
use parlour_host::decks::{Reading, Source};
use wasm_bindgen::prelude::*;

use super::files::bring;
use crate::decks::arrival::{self, Arrival};
use crate::decks::shelf::Loose;
use crate::screens::Route;
use crate::shared::Shared;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchOwn)]
    fn fetch_own(address: &str) -> Promise;
}

/// A game that is under way goes on, with the deck at hand for the next one.
pub(super) fn follow(shared: &mut Shared, is_in_a_game: bool) {
    if let Some(seed) = parameter("seed").filter(|_| !is_in_a_game) {
        shared.seed = seed.trim().parse().ok().map(Seed);
        if shared.seed.is_none() {
            shared.notices.add("The link’s seed is not a whole number, so it is not used.".into());
        }
    }
    if let Some(address) = parameter("deck") {
        bring("Fetching the deck", fetch_own(&address), shared, move |files, shared| {
            arrival::read(Arrival::Files(files), shared, if is_in_a_game { hold } else { play })
        });
    }
}

/// Whoever follows a link did not make its deck, and need not hear how it was read.
fn play(source: Source, reading: Reading, shared: &mut Shared) -> Option<Route> {
    arrival::play_reading(source, reading, None, shared)
}

fn hold(source: Source, reading: Reading, shared: &mut Shared) -> Option<Route> {
    shared.shelf.put_loose(&shared.ctx, Loose::as_guessed(source, reading));
    None
}
