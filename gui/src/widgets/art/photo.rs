//! People's own pictures, decoded on other threads as they come into view.

use std::collections::HashMap;

use eframe::egui::plugin::Plugin;
use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2};
use parlour_core::deck::Media;
use parlour_host::decks::limits::KEPT_PICTURE;

use super::Sprite;
use crate::services::job::Job;
use crate::services::media;

/// How a picture stands.
pub(crate) enum Photo {
    /// With its width over its height.
    Ready(Sprite, f32),
    /// There will be a frame when it is ready.
    Loading,
    /// Its file is gone or damaged.
    Missing,
}

/// The picture that `media` names, sharp enough for a box of `room`.
pub(crate) fn photo(ctx: &Context, media: &Media, room: Vec2) -> Photo {
    const SMALLEST: u32 = 128;
    // In steps, so that resizing the window seldom means decoding again.
    let side = ((room.max_elem() * ctx.pixels_per_point()) as u32)
        .clamp(SMALLEST, KEPT_PICTURE)
        .next_power_of_two();
    let edition = media::edition(ctx);
    ctx.plugin_or_default::<Photos>().lock().get(ctx, media, side, edition)
}

#[derive(Default)]
struct Photos {
    loaded: HashMap<Media, Loaded>,
    loading: HashMap<Media, Job<Loaded>>,
}

struct Loaded {
    texture: Option<TextureHandle>,
    /// The longest side that was asked for, and the [`media::edition`] at the time.
    side: u32,
    edition: u64,
    is_in_use: bool,
}

impl Photos {
    /// Each may hold a whole decoded photo.
    const AT_A_TIME: usize = 2;
    /// 32 MB. Past it, whatever is not on the screen is dropped.
    const PIXELS_TO_KEEP: usize = 8 << 20;

    fn get(&mut self, ctx: &Context, media: &Media, side: u32, edition: u64) -> Photo {
        self.collect();
        let is_enough = |loaded: &Loaded| {
            if loaded.texture.is_some() { loaded.side >= side } else { loaded.edition == edition }
        };
        if !self.loaded.get(media).is_some_and(is_enough) && self.loading.len() < Self::AT_A_TIME {
            self.loading
                .entry(media.clone())
                .or_insert_with(|| load(ctx, media.clone(), side, edition));
        }
        let Some(loaded) = self.loaded.get_mut(media) else { return Photo::Loading };
        loaded.is_in_use = true;
        let ready = |texture: &TextureHandle| {
            Photo::Ready(Sprite::of_texture(texture.id()), texture.aspect_ratio())
        };
        loaded.texture.as_ref().map_or(Photo::Missing, ready)
    }

    fn collect(&mut self) {
        self.loading.retain(|media, job| {
            job.poll().map(|loaded| self.loaded.insert(media.clone(), loaded)).is_none()
        });
    }
}

fn load(ctx: &Context, media: Media, side: u32, edition: u64) -> Job<Loaded> {
    let window = ctx.clone();
    Job::start(ctx, move |_| {
        let texture =
            media::file_of(&window, &media).and_then(|file| file.pixels(side).ok()).map(|pixels| {
                let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
                window.load_texture(
                    "photo",
                    ColorImage::from_rgba_unmultiplied(pixels.size, &pixels.rgba),
                    smooth,
                )
            });
        Loaded { texture, side, edition, is_in_use: true }
    })
}

impl Plugin for Photos {
    fn debug_name(&self) -> &'static str {
        "photos"
    }

    fn on_end_pass(&mut self, _: &mut Ui) {
        let sizes = self
            .loaded
            .values()
            .filter_map(|loaded| loaded.texture.as_ref().map(TextureHandle::resolution));
        let is_full =
            sizes.map(|[width, height]| width * height).sum::<usize>() > Self::PIXELS_TO_KEEP;
        self.loaded.retain(|_, loaded| std::mem::take(&mut loaded.is_in_use) || !is_full);
    }
}
