//! Makes a picture of the window with no display, by filling egui's triangles as a graphics card would.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use eframe::egui::epaint::{ClippedShape, ImageData, Primitive, Vertex};
use eframe::egui::{ColorImage, Context, Pos2, Rect, TextureId, TexturesDelta, Vec2, pos2};
use egui_kittest::TestRenderer;
use image::{Rgb, RgbImage};

/// Red, green, blue and alpha from 0 to 1, with the colours multiplied by the alpha.
type Colour = [f32; 4];

/// It keeps the textures of the window that is given a copy of it.
#[derive(Clone, Default)]
pub(super) struct Camera(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl TestRenderer for Camera {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(patch) = change.image;
                let Some([left, top]) = change.pos else {
                    textures.insert(id, (*patch).clone());
                    continue;
                };
                let texture = textures.get_mut(&id).unwrap();
                for (place, &pixel) in patch.pixels().iter().enumerate() {
                    texture[(left + place % patch.width(), top + place / patch.width())] = pixel;
                }
            }
        }
        for id in delta.free.drain() {
            textures.remove(&id);
        }
    }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "pixels are few"
)]
impl Camera {
    pub(super) fn picture(&self, ctx: &Context, shapes: Vec<ClippedShape>) -> RgbImage {
        let scale = ctx.pixels_per_point();
        let screen = ctx.content_rect() * scale;
        let mut picture =
            RgbImage::new(screen.width().round() as u32, screen.height().round() as u32);
        for clipped in ctx.tessellate(shapes, scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let (texture, clip) = (&self.0.borrow()[&mesh.texture_id], clipped.clip_rect * scale);
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
                Self::fill(&mut picture, clip, corners, texture);
            }
        }
        picture
    }

    fn fill(picture: &mut RgbImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
        /// Off the middle of a pixel, so that an edge that two triangles share belongs to one.
        const SAMPLE: Vec2 = Vec2::new(0.503, 0.507);
        let [a, b, c] = corners.map(|corner| corner.pos);
        let area = |a: Pos2, b: Pos2, c: Pos2| (b - a).rot90().dot(c - a);
        let (whole, bounds) = (area(a, b, c), Rect::from_points(&[a, b, c]).intersect(clip));
        for y in bounds.top() as u32..(bounds.bottom().ceil() as u32).min(picture.height()) {
            for x in bounds.left() as u32..(bounds.right().ceil() as u32).min(picture.width()) {
                let at = pos2(x as f32, y as f32) + SAMPLE;
                let shares =
                    [area(at, b, c) / whole, area(a, at, c) / whole, area(a, b, at) / whole];
                if !(shares[0] >= 0.0 && shares[1] >= 0.0 && shares[2] >= 0.0) {
                    continue;
                }
                let (mut tint, mut place): (Colour, _) = ([0.0; 4], Vec2::ZERO);
                for (corner, share) in corners.iter().zip(shares) {
                    add(&mut tint, corner.color.to_normalized_gamma_f32(), share);
                    place += share * corner.uv.to_vec2();
                }
                let (texel, Rgb(pixel)) =
                    (Self::sample(texture, place), picture.get_pixel_mut(x, y));
                for (channel, under) in pixel.iter_mut().enumerate() {
                    let showing_through = f32::from(*under) * (1.0 - tint[3] * texel[3]);
                    *under =
                        (255.0 * tint[channel] * texel[channel] + showing_through).round() as u8;
                }
            }
        }
    }

    /// A blend of the four texels around a `place`, which runs from 0 to 1.
    fn sample(texture: &ColorImage, place: Vec2) -> Colour {
        let at =
            place * Vec2::new(texture.width() as f32, texture.height() as f32) - Vec2::splat(0.5);
        let (first, beyond, mut colour) = (at.floor(), at - at.floor(), [0.0; 4]);
        for (y, down) in [(first.y, 1.0 - beyond.y), (first.y + 1.0, beyond.y)] {
            for (x, across) in [(first.x, 1.0 - beyond.x), (first.x + 1.0, beyond.x)] {
                let texel = texture[(
                    (x as usize).min(texture.width() - 1),
                    (y as usize).min(texture.height() - 1),
                )];
                add(&mut colour, texel.to_normalized_gamma_f32(), down * across);
            }
        }
        colour
    }
}

fn add(sum: &mut Colour, colour: Colour, share: f32) {
    for channel in 0..4 {
        sum[channel] += share * colour[channel];
    }
}
