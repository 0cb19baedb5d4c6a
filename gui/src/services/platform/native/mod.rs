//! The native window.

pub(crate) mod files;
pub(crate) mod handouts;

mod device;
mod fonts;
mod languages;
mod loading;
mod typeset;

pub use device::Device;
pub(crate) use languages::{follow_language, load_language};
pub(crate) use loading::{load_picture, load_sound, run_errands, start_on_files};
pub(crate) use typeset::Typeset;
