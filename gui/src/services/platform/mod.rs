//! The services that differ between the native window and the page. Each side has the same few:
//!
//! | Name | Is for |
//! | --- | --- |
//! | `files` | files that are chosen, dropped or exported, and the clipboard |
//! | `decode` | people's own sounds |
//! | `Typeset` | people's own text |
//! | `Device` or `WebAudio` | the speaker |

#[cfg(not(target_family = "wasm"))]
mod native;
mod wanted;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::Device;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{Typeset, decode, files};
pub(crate) use wanted::Wanted;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Typeset, WebAudio, cause, decode, files};
