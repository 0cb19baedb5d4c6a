//! All that differs in reading decks between the native programs and a browser.

cfg_select! {
    target_family = "wasm" => {
        mod web;
        pub(super) use web::{Notes, catch_panic, svg_options};
    }
    _ => {
        mod native;
        mod notes;
        pub(super) use native::{catch_panic, svg_options};
        pub(super) use notes::Notes;
    }
}
