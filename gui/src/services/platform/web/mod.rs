//! The page's services. What only a browser can do is done by the scripts in `gui/web`.

pub(crate) mod files;

mod readers;
mod sound;
mod thrown;
mod typeset;

pub(crate) use sound::{WebAudio, decode};
pub(crate) use thrown::cause;
pub(crate) use typeset::Typeset;
