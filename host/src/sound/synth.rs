//! A small synthesiser. Times are in seconds and pitches in hertz.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "a sound is a few seconds of samples"
)]

use std::f32::consts::{PI, TAU};

use parlour_core::{Rng, Seed};

use super::clip::Clip;

const RATE: f32 = Clip::RATE as f32;

/// What a note is played on.
#[derive(Clone, Copy)]
pub(super) enum Voice {
    /// These overtones, each a multiple of the pitch with its loudness.
    Tone(&'static [(f32, f32)]),
    /// Hiss around the pitch.
    Noise,
}

impl Voice {
    pub(super) const PURE: Self = Self::Tone(&[(1.0, 1.0)]);
    pub(super) const HOLLOW: Self = Self::Tone(&[(1.0, 1.0), (3.0, 0.33), (5.0, 0.2)]);
    pub(super) const BRASS: Self =
        Self::Tone(&[(1.0, 1.0), (2.0, 0.8), (3.0, 0.7), (4.0, 0.5), (5.0, 0.4), (7.0, 0.3)]);
    pub(super) const CHIME: Self = Self::Tone(&[(1.0, 1.0), (2.0, 0.3), (4.0, 0.1)]);
    pub(super) const METAL: Self =
        Self::Tone(&[(1.0, 1.0), (1.52, 0.5), (2.01, 0.6), (2.76, 0.5), (4.07, 0.3), (5.4, 0.15)]);
}

/// How a note's loudness changes.
#[derive(Clone, Copy)]
pub(super) enum Touch {
    Held,
    Struck,
    Swelling,
}

/// A clip in the making.
#[derive(Default)]
pub(super) struct Track(Vec<f32>);

impl Track {
    /// Adds a note for each of `starts`. `pitch` is given how far through the note it is, 0 to 1.
    pub(super) fn notes(
        mut self,
        starts: &[f32],
        length: f32,
        (voice, touch): (Voice, Touch),
        pitch: impl Fn(f32) -> f32,
    ) -> Self {
        let note = note(length, voice, touch, pitch);
        for start in starts {
            let start = (start * RATE) as usize;
            self.0.resize(self.0.len().max(start + note.len()), 0.0);
            self.0[start..].iter_mut().zip(&note).for_each(|(sample, added)| *sample += added);
        }
        self
    }

    /// Adds notes of steady pitch, each with its start and its length.
    pub(super) fn tune(self, sound: (Voice, Touch), notes: &[(f32, f32, f32)]) -> Self {
        notes.iter().fold(self, |track, &(start, length, pitch)| {
            track.notes(&[start], length, sound, |_| pitch)
        })
    }

    /// Brings it to a standard loudness, times `volume`, without clipping.
    pub(super) fn finish(self, volume: f32) -> Clip {
        let peak = self.0.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
        let power = self.0.iter().map(|sample| sample * sample).sum::<f32>() / self.0.len() as f32;
        let gain = volume * (0.8 / peak).min(0.16 / power.sqrt());
        Clip::new(self.0.into_iter().map(|sample| sample * gain).collect())
    }
}

fn note(length: f32, voice: Voice, touch: Touch, pitch: impl Fn(f32) -> f32) -> Vec<f32> {
    /// A note that starts or stops faster than this clicks.
    const FADE: f32 = 0.004;
    let count = (length * RATE) as usize;
    let (mut cycles, mut low, mut band) = (0.0_f64, 0.0, 0.0);
    let mut rng = Rng::new(Seed(0));
    let sample = |index: usize| {
        let through = index as f32 / count as f32;
        let step = pitch(through) / RATE;
        cycles += f64::from(step);
        let wave = match voice {
            Voice::Tone(overtones) => {
                let wave = |multiple| ((cycles * f64::from(multiple)).fract() as f32 * TAU).sin();
                overtones.iter().map(|&(multiple, loudness)| loudness * wave(multiple)).sum()
            }
            Voice::Noise => {
                // White noise through a state-variable band-pass filter.
                let white = rng.below(2001) as f32 / 1000.0 - 1.0;
                low += TAU * step * band;
                band += TAU * step * (white - low - 0.3 * band);
                band
            }
        };
        let loudness = match touch {
            Touch::Held => 1.0,
            Touch::Struck => (-5.0 * through).exp(),
            Touch::Swelling => (PI * through).sin(),
        };
        wave * loudness * (through.min(1.0 - through) * length / FADE).min(1.0)
    };
    (0..count).map(sample).collect()
}
