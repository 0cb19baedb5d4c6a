//! What the window needs that is not drawing: words, time, jobs, sound and files.

pub(crate) mod audio;
pub(crate) mod clock;
pub(crate) mod job;
pub(crate) mod lettering;
pub(crate) mod media;
pub(crate) mod platform;
pub(crate) mod preferences;
pub(crate) mod sounds;
pub(crate) mod words;

mod threads;
