//! The native window.

pub(crate) mod files;

mod device;
mod fonts;
mod launch;
mod recording;
mod typeset;

pub use device::Device;
pub use launch::run;
pub(crate) use recording::decode;
pub(crate) use typeset::Typeset;

pub(crate) const HAS_THREADS: bool = true;

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}
