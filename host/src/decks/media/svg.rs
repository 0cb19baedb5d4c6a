//! Draws an SVG once, so that no script or link in it ever reaches a page or a screen.

use image::{DynamicImage, ImageDecoder, RgbaImage};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::filter::{Kind, Primitive};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Size, Tree};

use super::raster::{check_size, damaged, open};
use crate::decks::MediaFault;
use crate::platform::svg_options;
use crate::unicode;

const MOST_BYTES: usize = 10_000_000;
/// In plain shapes. A few lines of SVG can ask for hours of drawing, which nothing could interrupt.
const MOST_EFFORT: usize = 30_000;

pub(super) fn draw(bytes: &[u8], longest_side: u32) -> Result<DynamicImage, MediaFault> {
    if bytes.len() > MOST_BYTES && bytes.trim_ascii_start().starts_with(b"<") {
        return Err(MediaFault::TooIntricate);
    }
    let text = unicode::text(bytes);
    let options = svg_options(&text).ok_or(MediaFault::NeedsFonts)?;
    let options = Options { image_href_resolver: embedded_only(), ..options };
    let tree = Tree::from_str(text.trim_start(), &options).map_err(damaged)?;
    if effort(tree.root()) > MOST_EFFORT {
        return Err(MediaFault::TooIntricate);
    }

    let size = tree
        .size()
        .scale_to(Size::from_wh(side(longest_side), side(longest_side)).ok_or(damaged(()))?);
    let (scale, pixels) = (size.width() / tree.size().width(), size.to_int_size());
    let mut canvas = Pixmap::new(pixels.width(), pixels.height()).ok_or(damaged(()))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    if canvas.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(MediaFault::Blank);
    }
    let image = RgbaImage::from_raw(pixels.width(), pixels.height(), canvas.take_demultiplied());
    image.map(DynamicImage::from).ok_or(damaged(()))
}

fn effort(group: &Group) -> usize {
    const LAYER: usize = 10;
    const EFFECT: usize = 150;
    let of_effect = |effect: &Primitive| match effect.kind() {
        Kind::Morphology(_) | Kind::ConvolveMatrix(_) => MOST_EFFORT + 1,
        Kind::Turbulence(noise) => EFFECT * (1 + noise.num_octaves().min(1000) as usize),
        _ => EFFECT,
    };
    let effects = group.filters().iter().flat_map(|filter| filter.primitives()).map(of_effect);
    let mut total = effects.sum::<usize>() + if group.should_isolate() { LAYER } else { 0 };
    for node in group.children() {
        if total > MOST_EFFORT {
            break;
        }
        total += if let Node::Group(inner) = node { effort(inner) } else { 1 };
        node.subroots(|root| total += effort(root));
    }
    total
}

fn side(pixels: u32) -> f32 {
    f32::from(u16::try_from(pixels).unwrap_or(u16::MAX))
}

/// By default a drawing may name any file on the disk, and hold a picture of any size.
fn embedded_only() -> ImageHrefResolver<'static> {
    let resolve = ImageHrefResolver::default_data_resolver();
    ImageHrefResolver {
        resolve_string: Box::new(|_, _| None),
        resolve_data: Box::new(move |mime, data, options| {
            check_size(open(&data, image::guess_format(&data).ok()?).ok()?.dimensions()).ok()?;
            resolve(mime, data, options)
        }),
    }
}
