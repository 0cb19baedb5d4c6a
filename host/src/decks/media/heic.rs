//! The HEIC photos of an iPhone, and of many other phones.

use heic_rs::context::Context;
use heic_rs::hevc::ChromaFormat;
use heic_rs::{DecodeOptions, Error, PixelLayout};
use image::{DynamicImage, RgbImage, RgbaImage};

use super::raster::{check_size, damaged};
use crate::decks::MediaFault;

/// The photo, upright, and its colour profile if it has one.
pub(super) fn decode(bytes: &[u8]) -> Result<(DynamicImage, Option<Vec<u8>>), MediaFault> {
    let info = heic_rs::probe(bytes).map_err(fault)?;
    check_size((info.coded_width, info.coded_height))?;
    let layout = if info.has_alpha { PixelLayout::Rgba8 } else { PixelLayout::Rgb8 };
    let photo = match heic_rs::decode(bytes, &DecodeOptions::default().with_layout(layout)) {
        // A camera may keep more colour than a phone does, which the decoder takes for damage.
        Err(_) if info.chroma != ChromaFormat::Yuv420 => Err(other_kind()),
        outcome => outcome.map_err(fault),
    }?;
    let image = if info.has_alpha {
        RgbaImage::from_raw(photo.width, photo.height, photo.data).map(DynamicImage::from)
    } else {
        RgbImage::from_raw(photo.width, photo.height, photo.data).map(DynamicImage::from)
    };
    let mut image = image.ok_or(damaged(()))?;
    // heic-rs mirrors about the other axis than libheif does, and the difference is half a turn.
    if info.mirror.is_some() {
        image = image.rotate180();
    }
    let file = Context::open(bytes).map_err(fault)?;
    let profile = file.icc(&file.props(info.primary_item).map_err(fault)?);
    Ok((image, profile.map(Into::into)))
}

fn fault(error: Error) -> MediaFault {
    match error {
        Error::Unsupported(_) => other_kind(),
        other => damaged(other),
    }
}

fn other_kind() -> MediaFault {
    MediaFault::OtherPicture("HEIF".into())
}
