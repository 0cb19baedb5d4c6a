//! The page's services. What only a browser can do is done by the scripts in `gui/web`.

pub(crate) mod files;
pub(crate) mod handouts;

mod errands;
mod languages;
mod loading;
mod readers;
mod sound;
mod thrown;
mod typeset;

pub(crate) use errands::{run_errands, start_on_files};
pub(crate) use languages::{fetch_language, follow_language, load_language, locale_of_the_browser};
pub(crate) use loading::{load_picture, load_sound};
pub(crate) use sound::WebAudio;
pub(crate) use thrown::cause;
pub(crate) use typeset::Typeset;
