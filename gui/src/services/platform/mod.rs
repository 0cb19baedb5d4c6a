//! The services that differ between the native window and the page. Each side has the same few:
//!
//! | Name | Is for |
//! | --- | --- |
//! | `files` | files that are chosen, dropped or exported, and the clipboard |
//! | `handouts` | the page for homework, links to it, and printing |
//! | `start_on_files`, `run_errands` | work that reads pictures, sounds or words |
//! | `load_picture`, `load_sound` | people's own pictures and sounds |
//! | `load_language`, `follow_language` | the window's own language |
//! | `Typeset` | people's own text |
//! | `Device` or `WebAudio` | the sound system |

#[cfg(not(target_family = "wasm"))]
mod native;
mod wanted;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::Device;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{
    Typeset, files, follow_language, handouts, load_language, load_picture, load_sound,
    run_errands, start_on_files,
};
pub(crate) use wanted::Wanted;
#[cfg(target_family = "wasm")]
pub(crate) use web::{
    Typeset, WebAudio, cause, fetch_language, files, follow_language, handouts, load_language,
    load_picture, load_sound, locale_of_the_browser, run_errands, start_on_files,
};
