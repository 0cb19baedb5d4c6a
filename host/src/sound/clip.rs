//! A sound that is ready to play.

use std::time::Duration;

/// A sound of one channel, as samples from -1 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip(Vec<f32>);

/// Sounds on different channels play together, so an effect never cuts a tile off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// The face of a tile.
    Tile,
    /// A flourish.
    Effect,
}

impl Clip {
    /// Samples to the second.
    pub const RATE: u32 = 44_100;
    /// How much of a recording is played. A turn waits for its sounds, and a whole song would stop
    /// the game.
    pub const LONGEST_SECONDS: usize = 20;
    /// The same in samples.
    pub const MOST_SAMPLES: usize = Self::LONGEST_SECONDS * Self::RATE as usize;

    /// A WAV of floats can hold anything, and this goes to somebody's ears, so the `samples` are
    /// brought within bounds.
    pub fn new(samples: Vec<f32>) -> Self {
        let safe = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
        Self(samples.into_iter().map(safe).collect())
    }

    /// The start of a `file` in a format that sounds are kept in, unless it is damaged. A page
    /// has no decoder, and gets none.
    pub fn of_file(file: &[u8]) -> Option<Self> {
        crate::platform::decode_sound(file, Self::RATE, Self::MOST_SAMPLES).map(Self::new)
    }

    /// The clip as a WAV file.
    pub fn to_wav(&self) -> Vec<u8> {
        super::wav::wav_of(&self.0, Self::RATE)
    }

    /// Its samples.
    pub fn samples(&self) -> &[f32] {
        &self.0
    }

    /// How long it plays for.
    pub fn length(&self) -> Duration {
        Duration::from_secs(self.0.len() as u64) / Self::RATE
    }
}
