//! Decodes pictures within limits, turns them upright and scales them down.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat};

use parlour_core::deck::Crop;

use super::raster::{check_size, damaged, open};
use super::{bare_picture, colour, heic, svg};
use crate::decks::MediaFault;
use crate::decks::containment::contained;
use crate::decks::limits::KEPT_PICTURE;

const JPEG_QUALITY: u8 = 85;

/// A picture that is ready to draw.
#[cfg(not(target_family = "wasm"))]
pub struct Pixels {
    /// Its width and height.
    pub size: [usize; 2],
    /// Red, green, blue and straight alpha, row by row.
    pub rgba: Vec<u8>,
}

struct Decoded {
    image: DynamicImage,
    /// Whether it comes from a format that is for photos.
    is_photo: bool,
    /// Whether it has been turned, scaled, drawn or recoloured, so that the file's pixels will not do.
    is_altered: bool,
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn pixels(
    bytes: &[u8],
    part: Option<Crop>,
    longest_side: u32,
) -> Result<Pixels, MediaFault> {
    let image = decode_part(bytes, part, longest_side)?.image.into_rgba8();
    let size = [image.width(), image.height()].map(|side| side as usize);
    Ok(Pixels { size, rgba: image.into_raw() })
}

/// A JPEG for a photo, and a PNG for anything else, with no metadata.
pub(super) fn prepare(bytes: &[u8], part: Option<Crop>) -> Result<Vec<u8>, MediaFault> {
    let Decoded { image, is_photo, is_altered } = decode_part(bytes, part, KEPT_PICTURE)?;
    if !is_altered && let Some(bare) = bare_picture::copy(bytes) {
        return Ok(bare);
    }
    let mut encoded = Vec::new();
    let written = if is_photo && !image.has_alpha() {
        JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY).encode_image(&image.into_rgb8())
    } else {
        image.into_rgba8().write_with_encoder(PngEncoder::new(&mut encoded))
    };
    written.map(|()| encoded).map_err(damaged)
}

pub(super) fn extension(prepared: &[u8]) -> Option<&'static str> {
    let format = image::guess_format(prepared).ok()?;
    Some(if format == ImageFormat::Jpeg { "jpg" } else { "png" })
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    clippy::cast_precision_loss,
    reason = "a picture is a few thousand pixels wide"
)]
fn decode_part(bytes: &[u8], part: Option<Crop>, longest_side: u32) -> Result<Decoded, MediaFault> {
    let Some([left, top, width, height]) = part.map(Crop::as_fractions) else {
        return decode(bytes, longest_side);
    };
    // A quarter of the width is then still as sharp as a whole picture.
    let whole = decode(bytes, 4 * longest_side)?;
    let across = |fraction: f32| (fraction * whole.image.width() as f32) as u32;
    let down = |fraction: f32| (fraction * whole.image.height() as f32) as u32;
    let part =
        whole.image.crop_imm(across(left), down(top), across(width).max(1), down(height).max(1));
    Ok(Decoded {
        image: fitted(part, longest_side, None).0,
        is_photo: whole.is_photo,
        is_altered: true,
    })
}

fn decode(bytes: &[u8], longest_side: u32) -> Result<Decoded, MediaFault> {
    let decode = || match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => decode_raster(bytes, format, longest_side),
        Ok(format) => Err(MediaFault::OtherPicture(format!("{format:?}").to_uppercase())),
        // An iPhone's photo is known whatever it has been renamed to.
        Err(_) if infer::image::is_avif(bytes) => Err(MediaFault::OtherPicture("AVIF".into())),
        Err(_) if bytes.get(4..8) == Some(b"ftyp") => {
            let (image, profile) = heic::decode(bytes)?;
            let (image, _) = fitted(image, longest_side, profile);
            Ok(Decoded { image, is_photo: true, is_altered: true })
        }
        Err(_) => Ok(Decoded {
            image: svg::draw(bytes, longest_side)?,
            is_photo: false,
            is_altered: true,
        }),
    };
    contained(decode).map_err(damaged)?
}

fn decode_raster(bytes: &[u8], format: ImageFormat, side: u32) -> Result<Decoded, MediaFault> {
    let mut decoder = open(bytes, format).map_err(damaged)?;
    check_size(decoder.dimensions())?;
    if format == ImageFormat::Jpeg && is_cut_off(bytes) {
        return Err(damaged(()));
    }
    let profile = decoder.icc_profile().unwrap_or_default();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (mut image, is_changed) =
        fitted(DynamicImage::from_decoder(decoder).map_err(damaged)?, side, profile);
    image.apply_orientation(orientation);
    let is_photo = matches!(format, ImageFormat::Jpeg | ImageFormat::WebP);
    Ok(Decoded {
        image,
        is_photo,
        is_altered: is_changed || orientation != Orientation::NoTransforms,
    })
}

/// An `image` within a square of this `side` and in sRGB, and whether that has changed it.
fn fitted(mut image: DynamicImage, side: u32, profile: Option<Vec<u8>>) -> (DynamicImage, bool) {
    let is_too_large = image.width().max(image.height()) > side;
    if is_too_large {
        image = image.thumbnail(side, side);
    }
    match profile.and_then(|profile| colour::in_srgb(&image, &profile)) {
        Some(recoloured) => (recoloured, true),
        None => (image, is_too_large),
    }
}

/// Whether a JPEG ends before its end marker. The decoder would fill the rest in with grey.
fn is_cut_off(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The segments before the first scan are stepped over, since a thumbnail has an end of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
        && let Some(next) = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)
    {
        rest = next;
    }
    !rest.windows(2).rev().any(|marker| marker == END)
}
