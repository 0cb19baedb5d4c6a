//! Decodes people's own sounds, through miniaudio.

use std::error::Error;

use maudio::audio::sample_rate::SampleRate;
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};

use crate::Clip;
use crate::job::Worker;

/// Gives the `worker` the start of a recording, or `None` if it is not one.
#[expect(clippy::needless_pass_by_value, reason = "a browser keeps the bytes")]
pub(crate) fn decode(file: Vec<u8>, worker: Worker<Option<Clip>>) {
    worker.give(samples_of(&file).ok().map(Clip::recorded));
}

/// It may be WAV, Ogg Vorbis, MP3 or FLAC.
fn samples_of(file: &[u8]) -> Result<Vec<f32>, Box<dyn Error>> {
    let rate = SampleRate::try_from(Clip::RATE)?;
    let mut decoder = DecoderBuilder::new_f32().channels(1).sample_rate(rate).from_memory(file)?;
    let mut samples = vec![0.0; Clip::LONGEST_RECORDING];
    let read = decoder.read_pcm_frames_into(&mut samples)?;
    samples.truncate(read);
    Ok(samples)
}
