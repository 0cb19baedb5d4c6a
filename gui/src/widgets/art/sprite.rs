//! Rasterises art on demand, and keeps the textures for as long as they are likely to be used.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use eframe::egui::emath::GuiRounding;
use eframe::egui::plugin::Plugin;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, SizeHint, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, pos2,
};

/// A width and a height in the screen's own pixels.
pub(super) type Pixels = [usize; 2];

/// A piece of art that is ready to paint. Painting it at another size only stretches it.
#[derive(Clone, Copy)]
pub(crate) struct Sprite(TextureId);

impl Sprite {
    /// The texture coordinates of all of it.
    pub(crate) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

    /// The art that `key` stands for, at `size`. Only a new key or size calls `render`.
    pub(super) fn new(
        ctx: &Context,
        key: impl Hash,
        size: Vec2,
        render: impl FnOnce(Pixels) -> ColorImage,
    ) -> Self {
        let largest = ctx.input(|input| input.max_texture_side);
        let size = (size * ctx.pixels_per_point()).round();
        let pixels = [size.x, size.y].map(|side| (side as usize).clamp(1, largest));
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        Self(ctx.plugin_or_default::<Textures>().lock().get(ctx, hasher.finish(), pixels, render))
    }

    /// The sprite of an SVG document, stretched to fill `size`.
    pub(super) fn of_svg<Svg: AsRef<str>>(
        ctx: &Context,
        key: impl Hash,
        size: Vec2,
        svg: impl FnOnce() -> Svg,
    ) -> Self {
        Self::new(ctx, key, size, |pixels| rasterise(svg().as_ref(), pixels))
    }

    pub(super) fn texture(self) -> TextureId {
        self.0
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_tinted(painter, rect, Color32::WHITE);
    }

    pub(crate) fn paint_tinted(self, painter: &Painter, rect: Rect, tint: Color32) {
        painter.add(self.mesh([rect], tint, painter.pixels_per_point()));
    }

    /// Any number of copies as one shape, each on whole pixels so that it is not blurred.
    pub(crate) fn mesh(
        self,
        rects: impl IntoIterator<Item = Rect>,
        tint: Color32,
        pixels_per_point: f32,
    ) -> Mesh {
        let mut mesh = Mesh::with_texture(self.0);
        for rect in rects {
            let corner = rect.min.round_to_pixels(pixels_per_point);
            let size = rect.size().round_to_pixels(pixels_per_point);
            mesh.add_rect_with_uv(Rect::from_min_size(corner, size), Self::WHOLE, tint);
        }
        mesh
    }
}

/// An SVG document around `body`, which is drawn in a box of `size` from the origin.
pub(super) fn svg(size: Vec2, body: &str) -> String {
    let Vec2 { x, y } = size;
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} {y}">{body}</svg>"#)
}

/// Art that will not render is left blank, since a game can go on without it.
pub(super) fn rasterise(svg: &str, pixels: Pixels) -> ColorImage {
    let [width, height] = pixels.map(|side| side as u32);
    let size = SizeHint::Size { width, height, maintain_aspect_ratio: false };
    #[expect(clippy::default_trait_access, reason = "egui_extras does not export the type")]
    let image =
        egui_extras::image::load_svg_bytes_with_size(svg.as_bytes(), size, &Default::default());
    debug_assert!(image.is_ok(), "{svg}");
    image.unwrap_or_else(|_| ColorImage::filled(pixels, Color32::TRANSPARENT))
}

#[derive(Default)]
struct Textures {
    by_key: HashMap<u64, Vec<Texture>>,
    resized_this_pass: usize,
}

struct Texture {
    handle: TextureHandle,
    pixels: Pixels,
    is_in_use: bool,
}

impl Textures {
    /// 16 MB. Past it, whatever is not on the screen is dropped.
    const PIXELS_TO_KEEP: usize = 4 << 20;
    /// While a window is being resized, the rest of the art is stretched until its turn comes.
    const RESIZES_TO_A_PASS: usize = 16;

    fn get(
        &mut self,
        ctx: &Context,
        key: u64,
        pixels: Pixels,
        render: impl FnOnce(Pixels) -> ColorImage,
    ) -> TextureId {
        let sizes = self.by_key.entry(key).or_default();
        let index = match sizes.iter().position(|texture| texture.pixels == pixels) {
            Some(index) => index,
            None if !sizes.is_empty() && self.resized_this_pass >= Self::RESIZES_TO_A_PASS => {
                ctx.request_repaint();
                sizes.len() - 1
            }
            None => {
                self.resized_this_pass += usize::from(!sizes.is_empty());
                let handle = ctx.load_texture("art", render(pixels), TextureOptions::LINEAR);
                sizes.push(Texture { handle, pixels, is_in_use: true });
                sizes.len() - 1
            }
        };
        sizes[index].is_in_use = true;
        sizes[index].handle.id()
    }
}

impl Plugin for Textures {
    fn debug_name(&self) -> &'static str {
        "art"
    }

    fn on_end_pass(&mut self, _: &mut Ui) {
        let kept = self.by_key.values().flatten();
        let pixels: usize = kept.map(|texture| texture.pixels[0] * texture.pixels[1]).sum();
        let is_full = pixels > Self::PIXELS_TO_KEEP;
        self.by_key.retain(|_, sizes| {
            sizes.retain_mut(|texture| std::mem::take(&mut texture.is_in_use) || !is_full);
            !sizes.is_empty()
        });
        self.resized_this_pass = 0;
    }
}
