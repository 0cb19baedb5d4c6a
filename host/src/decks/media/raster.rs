//! Opens a picture that is made of pixels, within the limit on their number.

use std::io::Cursor;

use image::{ImageDecoder, ImageFormat, ImageReader, ImageResult};

use crate::decks::limits::MOST_PIXELS;
use crate::decks::{MediaFault, MediaKind};

pub(super) fn open(bytes: &[u8], format: ImageFormat) -> ImageResult<impl ImageDecoder> {
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder()
}

/// Refuses a picture bomb by its header.
pub(super) fn check_size((width, height): (u32, u32)) -> Result<(), MediaFault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged(())),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(MediaFault::TooManyPixels(width, height)),
    }
}

/// The decoders' own messages are about chunks and markers, which would help nobody.
pub(super) fn damaged<Cause>(_: Cause) -> MediaFault {
    MediaFault::Damaged(MediaKind::Picture)
}
