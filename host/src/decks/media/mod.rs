//! Pictures and sounds: making them fit to keep.

mod bare_picture;
mod bare_sound;
mod colour;
mod heic;
mod phone_sound;
mod picture;
mod raster;
mod sound;
mod svg;
mod treatment;
#[cfg(target_family = "wasm")]
mod worker;

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_core::deck::{ContentHash, Media};

#[cfg(not(target_family = "wasm"))]
pub use self::picture::Pixels;
use self::treatment::Treatment;
#[cfg(target_family = "wasm")]
pub use self::worker::serve_treatment;
use super::{Attachment, Fault, MediaFault, MediaKind};
use crate::persist::hash_of;

/// A picture or a sound as it is kept: checked, with no metadata, and a picture upright, scaled
/// down and in sRGB.
#[derive(Clone)]
pub(super) struct Prepared {
    pub(super) hash: ContentHash,
    pub(super) bytes: Arc<[u8]>,
}

/// The files that have been prepared, by their bytes as they were, so that copies are decoded once.
#[derive(Default)]
pub(super) struct Memo(
    #[cfg(not(target_family = "wasm"))] std::sync::Mutex<hashbrown::HashMap<ContentHash, Prepared>>,
);

impl Prepared {
    /// Reads the `file` that `media` names. Preparing what has been prepared before changes nothing.
    pub(super) fn of(
        (kind, media): (MediaKind, &Media),
        file: &Attachment,
        memo: Option<&Memo>,
    ) -> Result<Self, MediaFault> {
        let Some(hash) = media.content_hash() else {
            return Self::treated(file, Treatment::for_new(kind, file), memo);
        };
        let bytes = file.shared().map_err(|fault| match fault {
            Fault::Awaited => fault.into(),
            _ => MediaFault::Lost,
        })?;
        // A file that another tab has removed is read as empty.
        if file.is_vouched_for() && !bytes.is_empty() {
            return Ok(Self { hash: hash.clone(), bytes });
        }
        if hash_of(&bytes) != *hash {
            return Err(MediaFault::Lost);
        }
        Ok(Self::scrubbed(file, &bytes)?.unwrap_or(Self { hash: hash.clone(), bytes }))
    }

    /// A kept `file` without its metadata, if its `bytes` have any, as those of an earlier release
    /// may. Finding that there is none decodes nothing.
    pub(super) fn scrubbed(file: &Attachment, bytes: &[u8]) -> Result<Option<Self>, MediaFault> {
        if treatment::is_bare(bytes) {
            return Ok(None);
        }
        Self::treated(file, Treatment::Scrub, None).map(Some)
    }

    #[cfg(not(target_family = "wasm"))]
    fn treated(
        file: &Attachment,
        treatment: Treatment,
        memo: Option<&Memo>,
    ) -> Result<Self, MediaFault> {
        let bytes = file.shared()?;
        let treat = || {
            let treated = treatment.give(&bytes)?;
            Ok(Self { hash: hash_of(&treated), bytes: treated.into() })
        };
        let Some(Memo(known)) = memo.filter(|_| treatment == Treatment::Picture(None)) else {
            return treat();
        };
        let known = || known.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let original = hash_of(&bytes);
        if let Some(prepared) = known().get(&original) {
            return Ok(prepared.clone());
        }
        treat().inspect(|prepared| drop(known().insert(original, prepared.clone())))
    }

    /// The page's own program has no decoders. Each file remembers what the worker made of it.
    #[cfg(target_family = "wasm")]
    fn treated(
        file: &Attachment,
        treatment: Treatment,
        _: Option<&Memo>,
    ) -> Result<Self, MediaFault> {
        worker::ask(file, treatment).map(|(hash, bytes)| Self { hash, bytes })
    }

    /// The usual ending for a file of these bytes.
    pub(super) fn extension(&self) -> &'static str {
        picture::extension(&self.bytes).unwrap_or_else(|| sound::extension(&self.bytes))
    }

    pub(super) fn file_name(&self) -> String {
        format!("{}.{}", self.hash, self.extension())
    }
}

/// A picture or a sound as an address that holds it, for a web page that has to be one file.
pub(crate) fn data_url(bytes: &[u8]) -> String {
    let kind = match picture::extension(bytes) {
        Some("jpg") => "image/jpeg",
        Some(_) => "image/png",
        None if bytes.starts_with(b"<svg") => "image/svg+xml",
        // A browser's decoder goes by the bytes of a sound.
        None => "application/octet-stream",
    };
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Every ending that [`Prepared::extension`] gives.
pub(super) const KEPT_EXTENSIONS: [&str; 6] = ["jpg", "png", "mp3", "ogg", "wav", "flac"];

/// Whether bytes that start this way are a picture or a sound.
pub(super) fn is_media(start: &[u8]) -> bool {
    image::guess_format(start).is_ok() || infer::image::is_heif(start) || sound::is_sound(start)
}

impl Attachment {
    /// The picture in it, upright and no larger than `longest_side`.
    #[cfg(not(target_family = "wasm"))]
    pub fn pixels(&self, longest_side: u32) -> Result<Pixels, MediaFault> {
        picture::pixels(&self.shared()?, self.part(), longest_side)
    }

    /// The picture or the sound that it is, as `media`, in a format that any decoder takes.
    pub fn in_plain_format(&self, kind: MediaKind, media: &Media) -> Result<Arc<[u8]>, MediaFault> {
        match media {
            Media::File(_) => Ok(self.shared()?),
            _ => Prepared::of((kind, media), self, None).map(|prepared| prepared.bytes),
        }
    }
}
