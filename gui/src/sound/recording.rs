//! Decodes people's own sounds, through miniaudio.

use std::error::Error;

use maudio::audio::sample_rate::SampleRate;
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};

use super::Clip;

/// A turn waits for its sounds, and a whole song would stop the game.
const LONGEST_SECONDS: usize = 20;

/// The start of a WAV, Ogg Vorbis, MP3 or FLAC file.
pub(super) fn decode(file: &[u8]) -> Result<Clip, Box<dyn Error>> {
    let rate = SampleRate::try_from(Clip::RATE)?;
    let mut decoder = DecoderBuilder::new_f32().channels(1).sample_rate(rate).from_memory(file)?;
    let mut samples = vec![0.0; LONGEST_SECONDS * Clip::RATE as usize];
    let read = decoder.read_pcm_frames_into(&mut samples)?;
    samples.truncate(read);
    // A WAV of floats can hold anything, and this goes to somebody's ears.
    let safe = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
    Ok(Clip { samples: samples.iter().copied().map(safe).collect() })
}
