//! What a pupil's page needs besides words.

use std::fmt;

use parlour_core::deck::{Media, Phrase};

/// Something that a page shows or plays. It prints as a name that no other has.
#[derive(Clone)]
pub enum Asset {
    /// A photo or an emoji.
    Picture(Media),
    /// A recording or a built-in sound.
    Sound(Media),
    /// The voice of the teacher's computer.
    Speech(Phrase),
}

impl fmt::Display for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Picture(media) | Self::Sound(media) => media.fmt(f),
            Self::Speech(Phrase { text, language }) => write!(f, "speech:{language}:{text}"),
        }
    }
}
