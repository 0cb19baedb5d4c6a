//! Sound: what there is to hear, and the speaker that it goes to.

mod device;
mod recipes;
mod synth;

use std::time::Duration;

pub use device::Device;
use parlour_core::deck::Media;
pub(crate) use recipes::Effect;
pub use synth::Clip;

/// Something that plays sound, without making its caller wait.
pub trait Speaker {
    /// Starts a clip, in place of whatever that channel was playing.
    fn play(&mut self, channel: Channel, clip: Clip);

    /// Why nothing can be heard, once that is known.
    fn fault(&mut self) -> Option<String>;
}

/// Sounds on different channels play together, so an effect never cuts a tile off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// The face of a tile.
    Tile,
    /// A flourish.
    Effect,
}

/// A speaker, and whether it is any use just now.
pub(crate) struct Sounds {
    speaker: Box<dyn Speaker>,
    is_audible: bool,
    fault: Option<String>,
}

impl Sounds {
    pub(crate) fn new(speaker: Box<dyn Speaker>) -> Self {
        Self { speaker, is_audible: false, fault: None }
    }

    /// Finds out whether anything can be heard.
    pub(crate) fn check(&mut self, is_wanted: bool) {
        self.fault = is_wanted.then(|| self.speaker.fault()).flatten();
        self.is_audible = is_wanted && self.fault.is_none();
    }

    /// Why there is no sound, if there is meant to be.
    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Whether a tile's sound would be heard. If not, the tile has to show its label.
    pub(crate) fn can_play(&self, media: &Media) -> bool {
        self.is_audible && recipes::of_tile(media).is_some()
    }

    /// Plays a tile's sound, and returns how long it will take.
    pub(crate) fn play(&mut self, media: &Media) -> Duration {
        let Some(recipe) = recipes::of_tile(media).filter(|_| self.is_audible) else {
            return Duration::ZERO;
        };
        let clip = recipe().finish(1.0);
        let length = clip.length();
        self.speaker.play(Channel::Tile, clip);
        length
    }

    pub(crate) fn effect(&mut self, effect: Effect) {
        const VOLUME: f32 = 0.4;
        if self.is_audible {
            self.speaker.play(Channel::Effect, effect.recipe().finish(VOLUME));
        }
    }
}
