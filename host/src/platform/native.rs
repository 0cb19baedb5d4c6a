//! The native programs unwind, and have threads, a decoder of sounds, and the system's fonts and
//! time zones.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use maudio::audio::sample_rate::SampleRate;
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};
use rayon::prelude::*;
use resvg::usvg::Options;
use resvg::usvg::fontdb::{Database, Family, Query};

/// `None` if `work` panics.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// A moment on the player's own clock.
pub(crate) fn local_time(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}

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

/// How to read a drawing.
#[expect(clippy::unnecessary_wraps, reason = "it can fail in a browser")]
pub(crate) fn svg_options(svg: &str) -> Option<Options<'static>> {
    let fontdb = if svg.contains("<text") { FONTS.clone() } else { Arc::default() };
    Some(Options { fontdb, ..Options::default() })
}

/// Does `work` on each item, with at least two of them to a thread.
pub(crate) fn map_in_parallel<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> U + Send + Sync,
) -> Vec<U> {
    items.par_iter().with_min_len(2).map(work).collect()
}

/// At `most` so many samples from the start of a sound, in one channel at this `rate`. `None` if
/// the decoder, which is miniaudio's, will not take it.
pub(crate) fn decode_sound(file: &[u8], rate: u32, most: usize) -> Option<Vec<f32>> {
    let rate = SampleRate::try_from(rate).ok()?;
    let mut decoder =
        DecoderBuilder::new_f32().channels(1).sample_rate(rate).from_memory(file).ok()?;
    let mut samples = vec![0.0; most];
    let read = decoder.read_pcm_frames_into(&mut samples).ok()?;
    samples.truncate(read);
    Some(samples)
}

/// Whether the decoder takes a sound.
pub(crate) fn can_decode_sound(file: &[u8]) -> bool {
    const ANY_RATE: u32 = 44_100;
    decode_sound(file, ANY_RATE, 1).is_some()
}
