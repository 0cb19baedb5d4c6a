//! A recording as it is being made.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use parlour_core::words::Message;

use super::clip::Clip;
use super::wav::wav_of;

/// What a microphone has heard so far. Dropping it turns the microphone off.
#[derive(Default)]
pub struct Tape(Arc<Mutex<Reel>>);

/// The microphone's end of a [`Tape`].
#[derive(Clone)]
pub struct Recorder(Weak<Mutex<Reel>>);

#[derive(Default)]
struct Reel {
    samples: Vec<f32>,
    /// 0 until the first samples have come.
    rate: u32,
    fault: Option<Message>,
}

/// Loudness is measured over this fraction of a second.
const WINDOWS_TO_A_SECOND: usize = 50;

fn lock(reel: &Mutex<Reel>) -> MutexGuard<'_, Reel> {
    reel.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Reel {
    fn room(&self) -> usize {
        (Clip::LONGEST_SECONDS * self.rate as usize).saturating_sub(self.samples.len())
    }

    fn window(&self) -> usize {
        (self.rate as usize / WINDOWS_TO_A_SECOND).max(1)
    }
}

impl Recorder {
    /// Adds `samples` of one channel. Returns whether any more are wanted.
    pub fn add(&self, samples: &[f32], rate: u32) -> bool {
        let Some(reel) = self.0.upgrade() else { return false };
        let mut reel = lock(&reel);
        reel.rate = rate;
        let room = reel.room();
        reel.samples.extend(samples.iter().take(room));
        reel.room() > 0
    }

    /// Whether the tape is still there.
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// Ends the recording, for this reason.
    pub fn fail(&self, why: Message) {
        if let Some(reel) = self.0.upgrade() {
            lock(&reel).fault = Some(why);
        }
    }
}

impl Tape {
    /// The end for a microphone.
    pub fn recorder(&self) -> Recorder {
        Recorder(Arc::downgrade(&self.0))
    }

    /// Why nothing can be recorded, once that is known.
    pub fn fault(&self) -> Option<Message> {
        lock(&self.0).fault.clone()
    }

    /// How many whole seconds it holds. `None` until the microphone has started.
    pub fn seconds(&self) -> Option<usize> {
        let reel = lock(&self.0);
        reel.samples.len().checked_div(reel.rate as usize)
    }

    /// How loud the last moment was, from 0 for 60 dB below the loudest possible, to 1.
    pub fn level(&self) -> f32 {
        let reel = lock(&self.0);
        let latest = &reel.samples[reel.samples.len().saturating_sub(4 * reel.window())..];
        (1.0 + peak(latest).max(f32::EPSILON).log10() / 3.0).clamp(0.0, 1.0)
    }

    /// A WAV file of it, without the silence at its ends, and as loud as other sounds. `None` if it
    /// is all silence.
    pub fn finish(self) -> Option<Vec<u8>> {
        const PEAK: f32 = 0.8;
        /// Any more would make a whisper into hiss.
        const MOST_GAIN: f32 = 8.0;
        let reel = lock(&self.0);
        let samples = &reel.samples[sounding_part(&reel.samples, reel.window())?];
        let gain = (PEAK / peak(samples)).min(MOST_GAIN);
        Some(wav_of(&samples.iter().map(|sample| sample * gain).collect::<Vec<_>>(), reel.rate))
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// From the first sound to the last, with a little either side, since "f" and "s" are quiet.
fn sounding_part(samples: &[f32], window: usize) -> Option<Range<usize>> {
    /// In windows. The click of the mouse or the key that starts and stops it is shorter.
    const SHORTEST_SOUND: usize = 4;
    const MARGIN: usize = 7;
    const SILENCE: f32 = 0.006;
    let peaks: Vec<f32> = samples.chunks(window).map(peak).collect();
    let sustained: Vec<f32> =
        peaks.windows(SHORTEST_SOUND).map(|run| run.iter().copied().fold(1.0, f32::min)).collect();
    // A room has a noise of its own, and its quiet moments tell how loud that is. The very quietest do
    // not, since a microphone starts with nothing at all.
    let mut heard: Vec<f32> = peaks.iter().copied().filter(|level| *level > 0.0).collect();
    heard.sort_by(f32::total_cmp);
    let (loudest, noise) = (peak(&sustained), *heard.get(heard.len() / 8)?);
    let threshold = (2.5 * noise).clamp(loudest / 16.0, loudest / 3.0).max(SILENCE);
    let is_sound = |level: &f32| *level >= threshold;
    let first = sustained.iter().position(is_sound)?.saturating_sub(MARGIN);
    let last = sustained.iter().rposition(is_sound)? + SHORTEST_SOUND + MARGIN;
    Some(first * window..samples.len().min(last * window))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds that are kept of stretches that each have a loudness and so many milliseconds.
    fn kept_of(stretches: &[(f32, usize)]) -> Option<usize> {
        let tape = Tape::default();
        for &(loudness, milliseconds) in stretches {
            tape.recorder().add(&[loudness, -loudness].repeat(4 * milliseconds), 8000);
        }
        Some((tape.finish()?.len() - 44) / 16)
    }

    #[test]
    fn silence_and_clicks_go_and_a_pause_between_words_stays() {
        let (hiss, click, word) = ((0.01, 1000), (0.9, 20), (0.3, 400));
        assert_eq!(kept_of(&[click, hiss, word, hiss, word, hiss, click]), Some(1800 + 280));
        assert_eq!(kept_of(&[(0.0, 500), hiss, (0.08, 400), hiss, click]), Some(400 + 280));
        assert_eq!(kept_of(&[(0.002, 2000), click]), None);
        assert_eq!(kept_of(&[(0.3, 30_000)]), Some(20_000));
    }
}
