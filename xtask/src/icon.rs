//! Parlour's icon as pixels, for the systems that cannot draw it themselves.

use std::fs;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::shell::{Outcome, workspace};

/// A square PNG, with the icon taking this `share` of its `side` on a `ground`.
pub(crate) fn png(side: u16, share: f32, ground: Color) -> Outcome<Vec<u8>> {
    let drawing =
        Tree::from_data(&fs::read(workspace().join("gui/assets/icon.svg"))?, &Options::default())?;
    let mut pixels = Pixmap::new(side.into(), side.into()).ok_or("an icon has no size")?;
    pixels.fill(ground);
    let (side, own_side) = (f32::from(side), drawing.size().width());
    let (scale, margin) = (share * side / own_side, (1.0 - share) * side / 2.0);
    let placing = Transform::from_scale(scale, scale).post_translate(margin, margin);
    resvg::render(&drawing, placing, &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

/// An `.ico` file for Windows: a list of pictures, and then each as a PNG.
pub(crate) fn ico() -> Outcome<Vec<u8>> {
    const SIDES: [u16; 5] = [256, 48, 32, 24, 16];
    const ENTRY_BYTES: usize = 16;
    let mut list = vec![0, 0, 1, 0, u8::try_from(SIDES.len())?, 0];
    let (start, mut pictures) = (list.len() + ENTRY_BYTES * SIDES.len(), Vec::new());
    for side in SIDES {
        let picture = png(side, 1.0, Color::TRANSPARENT)?;
        // A side of 256 is written as 0. There is no palette, one plane, and 32 bits to a pixel.
        let [side, _] = side.to_le_bytes();
        list.extend([side, side, 0, 0, 1, 0, 32, 0]);
        list.extend(u32::try_from(picture.len())?.to_le_bytes());
        list.extend(u32::try_from(start + pictures.len())?.to_le_bytes());
        pictures.extend(picture);
    }
    Ok([list, pictures].concat())
}

/// An `.icns` file for macOS, with one picture of 512 pixels. Each length counts its own heading.
pub(crate) fn icns() -> Outcome<Vec<u8>> {
    let picture = png(512, 0.8, Color::TRANSPARENT)?;
    let length = u32::try_from(picture.len())?;
    Ok([b"icns", &(length + 16).to_be_bytes(), b"ic09", &(length + 8).to_be_bytes(), &picture[..]]
        .concat())
}
