//! The native window.

pub(crate) mod files;

mod device;
mod fonts;

mod recording;
mod typeset;

pub use device::Device;
pub(crate) use recording::decode;
pub(crate) use typeset::Typeset;
