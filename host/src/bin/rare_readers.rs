//! The program that a page fetches when a file needs one of the rare readers.

fn main() {}

/// Runs the reader with this `name`. Its `settings` and its output are JSON.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn read(name: &str, settings: &str, bytes: &[u8]) -> Option<String> {
    parlour_host::decks::serve_rare_reader(name, settings, bytes)
}
