//! Reads pictures and sounds on other threads, where nothing ever needs an errand.

use eframe::egui::{ColorImage, Context};
use parlour_core::deck::Media;
use parlour_host::decks::{Attachment, MediaKind, Watcher};
use parlour_host::sound::Clip;

use crate::services::job::Job;

/// Starts `work` that may read a deck's files.
pub(crate) fn start_on_files<T: Send + 'static>(
    ctx: &Context,
    work: impl Fn(Watcher<'_>) -> T + Send + 'static,
) -> Job<T> {
    Job::start(ctx, work)
}

pub(crate) fn run_errands(_: &Context) {}

/// Decodes a picture to fit a square of this `side`, and gives what `finish` makes of it.
pub(crate) fn load_picture<T: Send + 'static>(
    ctx: &Context,
    (file, _): (Attachment, Media),
    side: u32,
    finish: impl FnOnce(ColorImage) -> T + Send + 'static,
) -> Job<Option<T>> {
    Job::start(ctx, move |_| {
        let pixels = file.pixels(side).ok()?;
        Some(finish(ColorImage::from_rgba_unmultiplied(pixels.size, &pixels.rgba)))
    })
}

/// Decodes the start of a recording.
pub(crate) fn load_sound(ctx: &Context, file: Attachment, media: Media) -> Job<Option<Clip>> {
    Job::start(ctx, move |_| Clip::of_file(&file.in_plain_format(MediaKind::Sound, &media).ok()?))
}
