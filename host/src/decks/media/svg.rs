//! Draws an SVG once, so that no script or link in it ever reaches a page or a screen.

use std::sync::{Arc, LazyLock};

use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Family, Query};
use resvg::usvg::{ImageHrefResolver, Options, Tree};

use super::MediaFault;
use super::picture::{check_size, damaged, open};

/// Finding the system's fonts takes a while, and few drawings have words in them.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // Text whose own font is missing falls back to the serif one, and vanishes if that is too.
    if fonts.query(&Query { families: &[Family::Serif], ..Query::default() }).is_none() {
        let any = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
        fonts.set_serif_family(any.unwrap_or_default());
    }
    Arc::new(fonts)
});

pub(super) fn draw(bytes: &[u8], longest_side: u32) -> Result<DynamicImage, MediaFault> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let fontdb = if text.contains("<text") { FONTS.clone() } else { Arc::default() };
    let options = Options { fontdb, image_href_resolver: embedded_only(), ..Options::default() };
    let tree = Tree::from_str(text.trim_start(), &options).map_err(damaged)?;

    let size = tree.size().scale_to(
        resvg::usvg::Size::from_wh(side(longest_side), side(longest_side)).ok_or(damaged(()))?,
    );
    let (scale, pixels) = (size.width() / tree.size().width(), size.to_int_size());
    let mut canvas = Pixmap::new(pixels.width(), pixels.height()).ok_or(damaged(()))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    let image = RgbaImage::from_raw(pixels.width(), pixels.height(), canvas.take_demultiplied());
    image.map(DynamicImage::from).ok_or(damaged(()))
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
            check_size(&open(&data, image::guess_format(&data).ok()?).ok()?).ok()?;
            resolve(mime, data, options)
        }),
    }
}
