//! Pictures and sounds: which files are which, and making them fit to keep.

mod bare_picture;
mod bare_sound;
mod colour;
mod picture;
mod sound;
mod svg;

use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, Face, Media};
use sha2::{Digest, Sha256};

pub use self::picture::Pixels;
use super::files::names;
use super::limits::{self, MOST_PIXELS};
use super::{Attachment, Fault};

/// What a file can be on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MediaKind {
    /// Something to see.
    Picture,
    /// Something to hear.
    Sound,
}

/// Why a file cannot be on a tile. It costs its own pair, and no more.
#[derive(Debug, thiserror::Error)]
pub enum MediaFault {
    /// It could not be read at all.
    #[error(transparent)]
    Unreadable(#[from] Fault),
    /// It is some other kind of file.
    #[error("it is not a picture or a sound")]
    Neither,
    /// It is a kind of picture that cannot be read, such as HEIC.
    #[error("{0} pictures cannot be read; export them as JPEG")]
    OtherPicture(String),
    /// It is a kind of sound that cannot be played, such as M4A.
    #[error("{0} sounds cannot be played; export them as MP3 or WAV")]
    OtherSound(String),
    /// It has too many pixels to unpack.
    #[error("it is too large: {0}x{1} pixels, and the limit is {most} megapixels", most = MOST_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    /// It is an SVG that would take too long to draw.
    #[error("it is too intricate a drawing; export it as PNG")]
    TooIntricate,
    /// It is not what its name says, or is broken.
    #[error("it is damaged, or is not a {0}")]
    Damaged(&'static str),
    /// It is no longer in the library, or no longer what was kept there.
    #[error("its file is missing or has been changed")]
    Lost,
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
        let (extension, is_in) = (names::extension(name), |known| names::ends_in(name, known));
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

/// A picture or a sound as it is kept: checked, with no metadata, and a picture upright, scaled
/// down and in sRGB.
#[derive(Clone)]
pub(super) struct Prepared {
    pub(super) hash: ContentHash,
    pub(super) bytes: Arc<[u8]>,
}

impl Prepared {
    /// Reads the file of a face. Preparing what has been prepared before changes nothing.
    pub(super) fn of(
        face: &Face,
        file: &Attachment,
        memo: Option<&Memo>,
    ) -> Result<Self, MediaFault> {
        let bytes = file.read(limits::MEDIA);
        if let Some(Media::File(hash)) = face.media() {
            let kept = bytes.ok().map(Self::hashed).filter(|kept| kept.hash == *hash);
            return kept.ok_or(MediaFault::Lost)?.without_metadata();
        }
        let bytes = bytes?;
        match (face, memo) {
            (Face::Sound { .. }, _) => sound::prepare(&bytes).map(Self::hashed),
            (_, Some(memo)) => memo.prepare(&bytes),
            (_, None) => picture::prepare(&bytes).map(Self::hashed),
        }
    }

    /// What an earlier release kept may have some. Finding that there is none decodes nothing.
    pub(super) fn without_metadata(self) -> Result<Self, MediaFault> {
        let bare = match sound::extension(&self.bytes) {
            Some(_) => sound::prepare(&self.bytes)?,
            None if bare_picture::copy(&self.bytes).is_some_and(|bare| *bare == *self.bytes) => {
                return Ok(self);
            }
            None => picture::prepare(&self.bytes)?,
        };
        Ok(if *bare == *self.bytes { self } else { Self::hashed(bare) })
    }

    pub(super) fn hashed(bytes: Vec<u8>) -> Self {
        Self { hash: hash_of(&bytes), bytes: bytes.into() }
    }

    /// The usual ending for a file of these bytes.
    pub(super) fn extension(&self) -> &'static str {
        sound::extension(&self.bytes).unwrap_or_else(|| picture::extension(&self.bytes))
    }

    pub(super) fn file_name(&self) -> String {
        format!("{}.{}", self.hash, self.extension())
    }
}

/// The pictures that have been prepared, by their files as they were, so that copies are decoded once.
#[derive(Default)]
pub(super) struct Memo(Mutex<HashMap<ContentHash, Prepared>>);

impl Memo {
    fn prepare(&self, bytes: &[u8]) -> Result<Prepared, MediaFault> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let original = hash_of(bytes);
        if let Some(prepared) = known().get(&original) {
            return Ok(prepared.clone());
        }
        let prepared = Prepared::hashed(picture::prepare(bytes)?);
        known().insert(original, prepared.clone());
        Ok(prepared)
    }
}

pub(crate) fn hash_of(bytes: &[u8]) -> ContentHash {
    <[u8; 32]>::from(Sha256::digest(bytes)).into()
}

/// Every ending that [`Prepared::extension`] gives.
pub(super) const KEPT_EXTENSIONS: [&str; 6] = ["jpg", "png", "mp3", "ogg", "wav", "flac"];

/// Whether bytes that start this way are a picture or a sound.
pub(super) fn is_media(start: &[u8]) -> bool {
    // Some formats start with two or three letters, as a word might. Text has no NUL.
    let is_known = image::guess_format(start).is_ok() || sound::extension(start).is_some();
    (is_known || picture::is_heic(start)) && start.contains(&0)
}

impl Attachment {
    /// The picture in it, upright and no larger than `longest_side`.
    pub fn pixels(&self, longest_side: u32) -> Result<Pixels, MediaFault> {
        picture::pixels(&self.read(limits::MEDIA)?, longest_side)
    }

    /// The bytes of the sound in it, for a decoder.
    pub fn sound(&self) -> Result<Vec<u8>, MediaFault> {
        let bytes = self.read(limits::MEDIA)?;
        sound::check(&bytes).map(|()| bytes)
    }
}
