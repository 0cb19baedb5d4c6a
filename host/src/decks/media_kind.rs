//! Which files can be on a tile, and why one cannot.

use std::sync::Arc;

use parlour_core::deck::{Face, Media};
use parlour_core::message;
use parlour_core::words::{Message, Worded};

use super::limits::MOST_PIXELS;
use super::{Fault, file_name};

/// What a file can be on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MediaKind {
    /// Something to see.
    Picture,
    /// Something to hear.
    Sound,
}

/// Why a file cannot be on a tile. It costs its own pair, and no more.
#[derive(Debug)]
pub enum MediaFault {
    /// It could not be read at all.
    Unreadable(Fault),
    /// It is some other kind of file.
    Neither,
    /// It is a kind of picture that cannot be read, such as HEIC.
    OtherPicture(String),
    /// It is a kind of sound that cannot be played, such as M4A.
    OtherSound(String),
    /// It has too many pixels to unpack.
    TooManyPixels(u32, u32),
    /// It is an SVG that would take too long to draw.
    TooIntricate,
    /// It is not what its name says, or is broken.
    Damaged(MediaKind),
    /// It is no longer in the library, or no longer what was kept there.
    Lost,
    /// It is a drawing that draws nothing.
    Blank,
}

impl Worded for MediaFault {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::Neither => message!("media-neither"),
            Self::OtherPicture(format) => message!("media-other-picture", format),
            Self::OtherSound(format) => message!("media-other-sound", format),
            Self::TooManyPixels(width, height) => {
                message!("media-too-many-pixels", width, height, most = MOST_PIXELS / 1_000_000)
            }
            Self::TooIntricate => message!("media-too-intricate"),
            Self::Damaged(MediaKind::Picture) => message!("media-damaged-picture"),
            Self::Damaged(MediaKind::Sound) => message!("media-damaged-sound"),
            Self::Blank => message!("media-blank"),
            Self::Lost => message!("media-lost"),
        }
    }
}

impl From<Fault> for MediaFault {
    fn from(error: Fault) -> Self {
        Self::Unreadable(error)
    }
}

impl MediaKind {
    const OTHER_PICTURES: [&str; 11] =
        ["heic", "heif", "avif", "bmp", "tif", "tiff", "jxl", "dng", "cr2", "nef", "arw"];
    const OTHER_SOUNDS: [&str; 7] = ["m4a", "aac", "opus", "wma", "amr", "aiff", "aif"];

    /// The endings of the files of this kind that can be read.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["png", "jpg", "jpeg", "jfif", "webp", "gif", "svg"],
            Self::Sound => &["wav", "ogg", "oga", "mp3", "flac"],
        }
    }

    /// What a file is, going by its name.
    pub fn of(name: &str) -> Result<Self, MediaFault> {
        let (extension, is_in) =
            (file_name::extension(name), |known| file_name::ends_in(name, known));
        match [Self::Picture, Self::Sound].into_iter().find(|kind| is_in(kind.extensions())) {
            Some(kind) => Ok(kind),
            None if is_in(&Self::OTHER_PICTURES) => {
                Err(MediaFault::OtherPicture(extension.to_uppercase()))
            }
            None if is_in(&Self::OTHER_SOUNDS) => {
                Err(MediaFault::OtherSound(extension.to_uppercase()))
            }
            None => Err(MediaFault::Neither),
        }
    }

    /// Whether `text` could be the name of a picture or a sound, even one that cannot be read.
    pub(super) fn is_named_by(text: &str) -> bool {
        const LONGEST_ENDING: usize = ".jpeg".len();
        // Every cell of a list comes here. A bare ".png" is a word about files, and not a name.
        let has_ending = text.bytes().skip(1).rev().take(LONGEST_ENDING).any(|byte| byte == b'.');
        has_ending && !matches!(Self::of(text), Err(MediaFault::Neither))
    }

    pub(super) fn face(self, label: impl Into<Arc<str>>, media: Media) -> Face {
        let label = label.into();
        match self {
            Self::Picture => Face::Picture { label, media },
            Self::Sound => Face::Sound { label, media },
        }
    }
}
