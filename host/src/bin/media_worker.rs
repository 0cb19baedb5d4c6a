//! The program that a page runs in a worker, so that decoding a photo or a sound never holds it still.

fn main() {}

/// Gives a file the treatment with this `name`.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn treat(name: &str, bytes: &[u8]) -> Vec<u8> {
    parlour_host::decks::serve_treatment(name, bytes)
}
