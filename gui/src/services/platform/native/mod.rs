//! The native window.

pub(crate) mod files;
pub(crate) mod handouts;

mod device;
mod fonts;
mod loading;
mod typeset;

pub use device::Device;
pub(crate) use loading::{load_picture, load_sound, run_errands, start_on_files};
pub(crate) use typeset::Typeset;
