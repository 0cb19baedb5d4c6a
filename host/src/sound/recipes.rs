//! How each built-in sound is made.

use std::f32::consts::{PI, TAU};

use parlour_core::deck::Media;

use super::clip::Clip;
use super::synth::Touch::{Held, Struck, Swelling};
use super::synth::{Track, Voice};

/// A flourish that goes with a move.
#[derive(Clone, Copy)]
pub enum Effect {
    /// A tile or a card touches the table.
    Tap,
    /// A pair is found, or a hand wins.
    Success,
    /// Pac-Man eats a cookie.
    Munch,
    /// He walks into the edge.
    Bump,
    /// A ghost catches him.
    Caught,
    /// The game is over.
    Finale,
}

impl Effect {
    /// Its sound. That is quieter than a tile's, which has to be recognised.
    pub fn clip(self) -> Clip {
        self.recipe().finish(0.4)
    }

    fn recipe(self) -> Track {
        let track = Track::default();
        let chime = (Voice::CHIME, Struck);
        match self {
            Self::Tap => track.notes(&[0.0], 0.06, (Voice::Noise, Struck), |t| 1900.0 - 900.0 * t),
            Self::Success => track.tune(chime, &[(0.0, 0.4, 784.0), (0.11, 0.6, 1175.0)]),
            Self::Munch => {
                track.notes(&[0.0, 0.09], 0.08, (Voice::HOLLOW, Held), |t| 520.0 - 260.0 * t)
            }
            Self::Bump => track.notes(&[0.0], 0.16, (Voice::HOLLOW, Struck), |t| 150.0 - 60.0 * t),
            Self::Caught => {
                track.notes(&[0.0, 0.18], 0.17, (Voice::HOLLOW, Held), |t| 420.0 - 270.0 * t)
            }
            Self::Finale => track.tune(
                chime,
                &[(0.0, 0.5, 523.0), (0.13, 0.5, 659.0), (0.26, 0.5, 784.0), (0.39, 1.0, 1047.0)],
            ),
        }
    }
}

/// Whether a tile's sound is one that the program makes itself.
pub fn is_built_in(media: &Media) -> bool {
    of_tile(media).is_some()
}

impl Clip {
    /// The sound of a tile, if it is one that the program makes itself.
    pub fn built_in(media: &Media) -> Option<Self> {
        of_tile(media).map(|recipe| recipe().finish(1.0))
    }
}

fn of_tile(media: &Media) -> Option<fn() -> Track> {
    let Media::Synth(name) = media else { return None };
    TILES.iter().find(|(known, _)| *known == &**name).map(|&(_, recipe)| recipe)
}

/// From -1 to 1 and back, `times` in the course of a note.
fn wobble(through: f32, times: f32) -> f32 {
    (TAU * times * through).sin()
}

fn track() -> Track {
    Track::default()
}

type Recipe = (&'static str, fn() -> Track);

#[rustfmt::skip]
const TILES: &[Recipe] = &[
    ("beep", || track().notes(&[0.0, 0.3], 0.16, (Voice::HOLLOW, Held), |_| 990.0)),
    ("bell", || track().notes(&[0.0], 1.5, (Voice::METAL, Struck), |_| 880.0)),
    ("bubbles", || track()
        .notes(&[0.0, 0.34, 0.71], 0.09, (Voice::PURE, Swelling), |t| 350.0 + 600.0 * t)
        .notes(&[0.15, 0.47, 0.58, 0.88], 0.07, (Voice::PURE, Swelling), |t| 600.0 + 900.0 * t)),
    ("buzz", || track().notes(&[0.0], 1.0, (Voice::BRASS, Swelling), |t| 150.0 + 9.0 * wobble(t, 7.0))),
    ("chirp", || track()
        .notes(&[0.0, 0.14, 0.28, 0.62, 0.76], 0.08, (Voice::PURE, Swelling), |t| 2400.0 + 1700.0 * t)),
    ("cuckoo", || track().tune((Voice::PURE, Swelling),
        &[(0.0, 0.17, 698.0), (0.24, 0.28, 587.0), (0.75, 0.17, 698.0), (0.99, 0.28, 587.0)])),
    ("doorbell", || track().tune((Voice::CHIME, Struck), &[(0.0, 1.0, 659.0), (0.5, 1.1, 523.0)])),
    ("drum", || track()
        .notes(&[0.0, 0.3, 0.45, 0.6], 0.28, (Voice::PURE, Struck), |t| 210.0 - 110.0 * t.sqrt())
        .notes(&[0.0, 0.3, 0.45, 0.6], 0.14, (Voice::Noise, Struck), |_| 2400.0)),
    ("fanfare", || track().tune((Voice::BRASS, Held),
        &[(0.0, 0.13, 392.0), (0.16, 0.13, 523.0), (0.32, 0.13, 659.0), (0.48, 0.55, 784.0)])),
    ("gong", || track().tune((Voice::METAL, Struck), &[(0.0, 2.0, 131.0), (0.0, 2.0, 134.0)])),
    ("heartbeat", || track()
        .notes(&[0.0, 0.22, 0.8, 1.02], 0.2, (Voice::CHIME, Struck), |t| 105.0 - 40.0 * t)),
    ("horn", || track().tune((Voice::BRASS, Held),
        &[(0.0, 0.16, 349.0), (0.0, 0.16, 440.0), (0.26, 0.5, 349.0), (0.26, 0.5, 440.0)])),
    ("laser", || track()
        .notes(&[0.0, 0.28, 0.56], 0.24, (Voice::HOLLOW, Struck), |t| 2400.0 * (-3.0 * t).exp())),
    ("siren", || track().notes(&[0.0], 1.6, (Voice::HOLLOW, Held), |t| 850.0 + 260.0 * wobble(t, 2.0))),
    ("telephone", || track()
        .notes(&[0.0, 0.6], 0.4, (Voice::CHIME, Held), |t| 1250.0 + 160.0 * wobble(t, 8.0).signum())),
    ("tick-tock", || track()
        .notes(&[0.0, 0.8], 0.04, (Voice::METAL, Struck), |_| 1700.0)
        .notes(&[0.4, 1.2], 0.05, (Voice::METAL, Struck), |_| 1050.0)),
    ("whistle", || track()
        .notes(&[0.0], 0.28, (Voice::PURE, Swelling), |t| 1100.0 + 1100.0 * t)
        .notes(&[0.4], 0.6, (Voice::PURE, Swelling), |t| 1000.0 + 900.0 * (PI * t).sin())),
    ("wind", || track().notes(&[0.0], 1.8, (Voice::Noise, Swelling), |t| 560.0 + 240.0 * wobble(t, 1.4))),
];

#[cfg(test)]
mod tests {
    use parlour_core::deck::Deck;

    use super::*;

    #[test]
    fn every_built_in_sound_is_short_audible_unclipped_and_its_own() {
        let mut heard = Vec::new();
        for [face, _] in Deck::built_in("sounds").unwrap().pairs() {
            let (label, media) = (face.label(), face.sound().unwrap());
            let clip = Clip::built_in(media).expect(label);
            let peak = clip.samples().iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!((0.15..0.81).contains(&peak), "{label}: {peak}");
            assert!((0.4..=2.0).contains(&clip.length().as_secs_f32()), "{label}");
            assert!(!heard.contains(&clip), "{label}");
            heard.push(clip);
        }
    }
}
