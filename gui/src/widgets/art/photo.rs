//! People's own pictures, decoded outside the frames as they come into view.

use std::collections::HashMap;
use std::task::Poll;

use eframe::egui::epaint::RectShape;
use eframe::egui::plugin::Plugin;
use eframe::egui::{
    Color32, ColorImage, Context, Painter, Rect, TextureFilter, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2,
};
use parlour_core::deck::{Crop, Media};
use parlour_host::decks::limits::KEPT_PICTURE;

use super::Sprite;
use super::framing::{self, Outline};
use crate::services::job::Job;
use crate::services::{media, platform};
use crate::widgets::layout::Cut;

/// A picture that is ready to paint.
#[derive(Clone)]
pub(crate) struct Photo {
    texture: TextureHandle,
    /// What goes behind it, unless it is a drawing on nothing.
    backdrop: Option<TextureHandle>,
    matters: Rect,
}

/// The picture that `media` names, sharp enough for its `crop` to fill a box of `room`. While it is
/// pending there will be another frame, and if its file is gone or damaged there is none.
pub(crate) fn photo(
    ctx: &Context,
    media: &Media,
    crop: Option<Crop>,
    room: Vec2,
) -> Poll<Option<Photo>> {
    const SMALLEST: u32 = 128;
    // Some of a photo is usually cut off.
    let shown = crop.map_or(0.75, |crop| framing::rect_of(crop).size().min_elem());
    // In steps, so that resizing the window seldom means decoding again.
    let side = ((room.max_elem() * ctx.pixels_per_point() / shown) as u32)
        .clamp(SMALLEST, KEPT_PICTURE)
        .next_power_of_two();
    let edition = media::edition(ctx);
    ctx.plugin_or_default::<Photos>().lock().get(ctx, media, side, edition)
}

impl Photo {
    fn of(ctx: &Context, image: ColorImage) -> Self {
        let outline = Outline::of(&image);
        let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let texture = ctx.load_texture("photo", image, smooth);
        if outline.is_cut_out() {
            return Self { texture, backdrop: None, matters: Sprite::WHOLE };
        }
        let backdrop = ctx.load_texture("backdrop", outline.blurred(), TextureOptions::LINEAR);
        Self { texture, backdrop: Some(backdrop), matters: outline.what_matters() }
    }

    /// Its width over its height.
    pub(crate) fn shape(&self) -> f32 {
        self.texture.aspect_ratio()
    }

    /// Paints all of it, stretched to `rect`.
    pub(crate) fn paint_whole(&self, painter: &Painter, rect: Rect) {
        paint_part(painter, rect, 0.0, (self.texture.id(), Sprite::WHOLE), Color32::WHITE);
    }

    /// Fills a `room` with it, or with its `crop`. `place` says where a part of the room is just now.
    pub(crate) fn fill(
        &self,
        painter: &Painter,
        (room, rounding): (Rect, f32),
        crop: Option<Crop>,
        place: impl Fn(Rect) -> Rect,
    ) {
        let matters = crop.map_or(self.matters, framing::rect_of);
        let part =
            framing::part_to_show([self.shape(), room.aspect_ratio()], matters, crop.is_some());
        let rect = room.fit(self.shape() * part.aspect_ratio());
        let spare = (room.size() - rect.size()).max_elem() / 2.0;
        if let Some(backdrop) = self.backdrop.as_ref().filter(|_| spare > 0.5) {
            paint_part(
                painter,
                place(room),
                rounding,
                (backdrop.id(), part),
                Color32::from_gray(200),
            );
        }
        let rounding = (rounding - spare).max(0.0);
        paint_part(painter, place(rect), rounding, (self.texture.id(), part), Color32::WHITE);
    }
}

fn paint_part(
    painter: &Painter,
    rect: Rect,
    rounding: f32,
    (texture, part): (TextureId, Rect),
    tint: Color32,
) {
    painter.add(RectShape::filled(rect, rounding, tint).with_texture(texture, part));
}

#[derive(Default)]
struct Photos {
    loaded: HashMap<Media, Loaded>,
    loading: HashMap<Media, (Request, Job<Option<Photo>>)>,
}

/// The longest side that was asked for, and the [`media::edition`] at the time.
#[derive(Clone, Copy)]
struct Request {
    side: u32,
    edition: u64,
}

struct Loaded {
    photo: Option<Photo>,
    request: Request,
    is_in_use: bool,
}

impl Photos {
    /// Each may hold a whole decoded photo.
    const AT_A_TIME: usize = 2;
    /// 32 MB. Past it, whatever is not on the screen is dropped.
    const PIXELS_TO_KEEP: usize = 8 << 20;

    fn get(
        &mut self,
        ctx: &Context,
        media: &Media,
        side: u32,
        edition: u64,
    ) -> Poll<Option<Photo>> {
        self.collect();
        let is_enough = |Loaded { photo, request, .. }: &Loaded| {
            if photo.is_some() { request.side >= side } else { request.edition == edition }
        };
        if !self.loaded.get(media).is_some_and(is_enough) && self.loading.len() < Self::AT_A_TIME {
            let start = || (Request { side, edition }, load(ctx, media, side));
            self.loading.entry(media.clone()).or_insert_with(start);
        }
        let Some(loaded) = self.loaded.get_mut(media) else { return Poll::Pending };
        loaded.is_in_use = true;
        Poll::Ready(loaded.photo.clone())
    }

    fn collect(&mut self) {
        self.loading.retain(|media, (request, job)| {
            let Some(photo) = job.poll() else { return true };
            self.loaded.insert(media.clone(), Loaded { photo, request: *request, is_in_use: true });
            false
        });
    }
}

fn load(ctx: &Context, media: &Media, side: u32) -> Job<Option<Photo>> {
    let Some(file) = media::file_of(ctx, media) else { return Job::ended(ctx, None) };
    let window = ctx.clone();
    platform::load_picture(ctx, (file, media.clone()), side, move |image| Photo::of(&window, image))
}

impl Plugin for Photos {
    fn debug_name(&self) -> &'static str {
        "photos"
    }

    fn on_end_pass(&mut self, _: &mut Ui) {
        let photos = self.loaded.values().filter_map(|loaded| loaded.photo.as_ref());
        let sizes = photos.map(|photo| photo.texture.resolution());
        let is_full =
            sizes.map(|[width, height]| width * height).sum::<usize>() > Self::PIXELS_TO_KEEP;
        self.loaded.retain(|_, loaded| std::mem::take(&mut loaded.is_in_use) || !is_full);
    }
}
