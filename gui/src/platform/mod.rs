//! All that differs between the native window and the page. Each side has the same few things:
//!
//! | Name | Is for |
//! | --- | --- |
//! | `run` | starting the [`App`](crate::App), with its store and its speaker |
//! | `spawn`, `HAS_THREADS` | doing work outside a frame |
//! | `files` | files that are chosen, dropped or exported, and the clipboard |
//! | `decode` | people's own sounds |
//! | `Typeset` | people's own text |

cfg_select! {
    target_family = "wasm" => {
        mod web;
        pub use web::*;
    }
    _ => {
        mod native;
        pub use native::*;
    }
}
