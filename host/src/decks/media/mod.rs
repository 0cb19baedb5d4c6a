//! Pictures and sounds: making them fit to keep.

mod bare_picture;
mod bare_sound;
mod colour;
mod picture;
mod raster;
mod sound;
mod svg;

use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, Face, Media};

pub use self::picture::Pixels;
use super::{Attachment, MediaFault, MediaKind, limits};
use crate::persist::hash_of;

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
        let bare = if image::guess_format(&self.bytes).is_err() {
            sound::without_tags(&self.bytes).ok_or(MediaFault::Damaged(MediaKind::Sound))?
        } else if bare_picture::copy(&self.bytes).is_some_and(|bare| *bare == *self.bytes) {
            return Ok(self);
        } else {
            picture::prepare(&self.bytes)?
        };
        Ok(if *bare == *self.bytes { self } else { Self::hashed(bare) })
    }

    pub(super) fn hashed(bytes: Vec<u8>) -> Self {
        Self { hash: hash_of(&bytes), bytes: bytes.into() }
    }

    /// The usual ending for a file of these bytes.
    pub(super) fn extension(&self) -> &'static str {
        picture::extension(&self.bytes).unwrap_or_else(|| sound::extension(&self.bytes))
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

/// Every ending that [`Prepared::extension`] gives.
pub(super) const KEPT_EXTENSIONS: [&str; 6] = ["jpg", "png", "mp3", "ogg", "wav", "flac"];

/// Whether bytes that start this way are a picture or a sound.
pub(super) fn is_media(start: &[u8]) -> bool {
    image::guess_format(start).is_ok() || infer::image::is_heif(start) || sound::is_sound(start)
}

impl Attachment {
    /// The picture in it, upright and no larger than `longest_side`.
    pub fn pixels(&self, longest_side: u32) -> Result<Pixels, MediaFault> {
        picture::pixels(&self.read(limits::MEDIA)?, longest_side)
    }

    /// The file's bytes, for a decoder of sounds.
    pub fn bytes(&self) -> Result<Vec<u8>, MediaFault> {
        Ok(self.read(limits::MEDIA)?)
    }
}
