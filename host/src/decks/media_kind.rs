//! Which files can be on a tile, and why one cannot.

use std::sync::Arc;

use parlour_core::deck::{Face, Media};
use parlour_core::message;
use parlour_core::words::{Message, Worded};

use serde::{Deserialize, Serialize};

use super::limits::{MOST_PIXELS, PHONE_SOUND_MINUTES};
use super::{Fault, file_name};

/// What a file can be on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MediaKind {
    /// Something to see.
    Picture,
    /// Something to hear.
    Sound,
}

/// Why a file cannot be on a tile. It costs its own pair at most.
#[derive(Debug, Serialize, Deserialize)]
pub enum MediaFault {
    /// It could not be read at all.
    #[serde(skip)]
    Unreadable(Fault),
    /// It is some other kind of file.
    Neither,
    /// It is a kind of picture that cannot be read, such as TIFF.
    OtherPicture(String),
    /// It is a kind of sound that cannot be played, such as WMA.
    OtherSound(String),
    /// It has too many pixels to unpack.
    TooManyPixels(u32, u32),
    /// It is an SVG that would take too long to draw.
    TooIntricate,
    /// It is not what its name says, or is broken.
    Damaged(MediaKind),
    /// It is no longer in the library, or no longer what was kept there.
    Lost,
    /// It is a drawing with words or photos in it, which a page cannot draw itself.
    NeedsFonts,
    /// It is a sound in a known container, packed in a way that cannot be played.
    OtherCodec,
    /// It is a sound from a phone that would be too large once it was unpacked.
    TooLong,
    /// It is a film.
    Film,
    /// It is a drawing that draws nothing.
    Blank,
}

impl Worded for MediaFault {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::Neither => message!("media-neither"),
            Self::OtherPicture(format) if format == "AVIF" => message!("media-avif"),
            Self::OtherPicture(format) => message!("media-other-picture", format),
            Self::OtherSound(format) => message!("media-other-sound", format),
            Self::TooManyPixels(width, height) => {
                message!("media-too-many-pixels", width, height, most = MOST_PIXELS / 1_000_000)
            }
            Self::TooIntricate => message!("media-too-intricate"),
            Self::Damaged(MediaKind::Picture) => message!("media-damaged-picture"),
            Self::Damaged(MediaKind::Sound) => message!("media-damaged-sound"),
            Self::NeedsFonts => message!(
                "fault-foreign",
                what = message!("foreign-svg"),
                instead = message!("instead-of-svg")
            ),
            Self::OtherCodec => message!("media-other-codec"),
            Self::TooLong => message!("media-too-long", minutes = PHONE_SOUND_MINUTES),
            Self::Film => message!("media-film"),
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

impl MediaFault {
    /// Whether it is only that an errand has yet to be run.
    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Unreadable(Fault::Awaited))
    }
}

impl MediaKind {
    /// In the order that a face has them.
    pub const BOTH: [Self; 2] = [Self::Picture, Self::Sound];

    /// Only a browser can decode the last.
    const PICTURES: [&str; 10] =
        ["png", "jpg", "jpeg", "jfif", "webp", "gif", "svg", "heic", "heif", "avif"];
    const SOUNDS: [&str; 10] =
        ["wav", "ogg", "oga", "mp3", "flac", "m4a", "aac", "opus", "webm", "weba"];
    const OTHER_PICTURES: [&str; 9] =
        ["avif", "bmp", "tif", "tiff", "jxl", "dng", "cr2", "nef", "arw"];
    const OTHER_SOUNDS: [&str; 6] = ["wma", "amr", "aiff", "aif", "caf", "qta"];

    /// The endings of the files of this kind that can be read.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture if cfg!(target_family = "wasm") => &Self::PICTURES,
            Self::Picture => &Self::PICTURES[..Self::PICTURES.len() - 1],
            Self::Sound => &Self::SOUNDS,
        }
    }

    /// What a file is meant as, going by its name, even if it cannot be read.
    pub(super) fn meant_by(name: &str) -> Self {
        match Self::of(name) {
            Ok(Self::Sound) | Err(MediaFault::OtherSound(_)) => Self::Sound,
            _ => Self::Picture,
        }
    }

    /// What a file is, going by its name.
    pub fn of(name: &str) -> Result<Self, MediaFault> {
        let (extension, is_in) =
            (file_name::extension(name), |known| file_name::ends_in(name, known));
        match Self::BOTH.into_iter().find(|kind| is_in(kind.extensions())) {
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
        match self {
            Self::Picture => Face::of_picture(label, media),
            Self::Sound => Face::of_sound(label, media),
        }
    }

    /// The picture of a `face`, or its sound.
    pub fn in_face(self, face: &Face) -> Option<&Media> {
        match self {
            Self::Picture => face.picture(),
            Self::Sound => face.sound(),
        }
    }

    /// Gives a `face` another picture, or another sound, or takes it away.
    pub fn put_in(self, face: &mut Face, media: Option<Media>) {
        *face = match self {
            Self::Picture => face.clone().with_picture(media),
            Self::Sound => face.clone().with_sound(media),
        };
    }
}
