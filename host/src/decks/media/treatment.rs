//! The slow things that can be done to a file. A page has its worker do them.

use parlour_core::deck::Crop;

use super::{bare_picture, picture, sound};
use crate::decks::{Attachment, MediaFault, MediaKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Treatment {
    /// To make a new picture, or a part of one, fit to keep.
    Picture(Option<Crop>),
    /// The same for a sound.
    Sound,
    /// To take the metadata out of a file that has been kept.
    Scrub,
}

impl Treatment {
    pub(super) fn for_new(kind: MediaKind, file: &Attachment) -> Self {
        match kind {
            MediaKind::Picture => Self::Picture(file.part()),
            MediaKind::Sound => Self::Sound,
        }
    }

    pub(super) fn give(self, bytes: &[u8]) -> Result<Vec<u8>, MediaFault> {
        match self {
            Self::Sound => sound::prepare(bytes),
            Self::Scrub if image::guess_format(bytes).is_err() => {
                sound::without_tags(bytes).ok_or(MediaFault::Damaged(MediaKind::Sound))
            }
            Self::Picture(part) => picture::prepare(bytes, part),
            Self::Scrub => picture::prepare(bytes, None),
        }
    }
}

/// Whether a kept file has nothing but its pixels or its samples.
pub(super) fn is_bare(bytes: &[u8]) -> bool {
    let is_picture = image::guess_format(bytes).is_ok();
    let bare = if is_picture { bare_picture::copy(bytes) } else { sound::without_tags(bytes) };
    bare.is_some_and(|bare| bare == bytes)
}
