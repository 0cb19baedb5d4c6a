//! Has the browser decode people's own pictures and sounds, which it does in its own time.

use std::sync::Arc;

use eframe::egui::{ColorImage, Context};
use js_sys::Float32Array;
use parlour_core::deck::Media;
use parlour_host::decks::{Attachment, MediaKind, unwatched};
use parlour_host::sound::Clip;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::errands::with_errands;
use crate::services::job::Job;

#[wasm_bindgen(raw_module = "./media.js")]
extern "C" {
    /// The browser's `ImageData`.
    type Pixels;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Pixels) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Pixels) -> usize;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Vec<u8>;

    #[wasm_bindgen(catch, js_name = pixelsOf)]
    async fn pixels_of(file: Vec<u8>, longest_side: u32) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = decode)]
    async fn samples_of(file: Vec<u8>, rate: u32, most: usize) -> Result<JsValue, JsValue>;
}

/// Decodes a picture to fit a square of this `side`, and gives what `finish` makes of it.
pub(crate) fn load_picture<T: Send + 'static>(
    ctx: &Context,
    (file, media): (Attachment, Media),
    side: u32,
    finish: impl FnOnce(ColorImage) -> T + Send + 'static,
) -> Job<Option<T>> {
    start(ctx, async move {
        let bytes = plain_bytes(&file, MediaKind::Picture, &media).await?;
        let pixels: Pixels = pixels_of(bytes.to_vec(), side).await.ok()?.unchecked_into();
        Some(finish(ColorImage::from_rgba_unmultiplied(
            [pixels.width(), pixels.height()],
            &pixels.data(),
        )))
    })
}

/// Decodes the start of a recording.
pub(crate) fn load_sound(ctx: &Context, file: Attachment, media: Media) -> Job<Option<Clip>> {
    start(ctx, async move {
        let bytes = plain_bytes(&file, MediaKind::Sound, &media).await?;
        let samples = samples_of(bytes.to_vec(), Clip::RATE, Clip::MOST_SAMPLES).await.ok()?;
        Some(Clip::new(Float32Array::from(samples).to_vec()))
    })
}

async fn plain_bytes(file: &Attachment, kind: MediaKind, media: &Media) -> Option<Arc<[u8]>> {
    with_errands(|_| file.in_plain_format(kind, media), &unwatched).await.ok()?.ok()
}

fn start<T: Send + 'static>(ctx: &Context, work: impl Future<Output = T> + 'static) -> Job<T> {
    let (job, worker) = Job::awaiting(ctx);
    spawn_local(async { worker.give(work.await) });
    job
}
