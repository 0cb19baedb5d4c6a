//! All that differs between the native window and the page. Each side has the same few things:
//!
//! | Name | Is for |
//! | --- | --- |
//! | `run` | starting the [`App`](crate::App), with its store and its speaker |
//! | `spawn`, `HAS_THREADS` | doing work outside a frame |
//! | `files` | files that are chosen, dropped or exported, and the clipboard |
//! | `decode` | people's own sounds |
//! | `Typeset` | people's own text |

#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
mod this;

#[cfg(not(target_family = "wasm"))]
pub use this::Device;
pub use this::run;
pub(crate) use this::{HAS_THREADS, Typeset, decode, files, spawn};
