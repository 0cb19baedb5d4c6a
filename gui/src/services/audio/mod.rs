//! Sound: what there is to hear, and the speaker that it goes to.

mod recipes;
mod synth;

use parlour_core::deck::Media;
use parlour_core::words::Message;
pub(crate) use recipes::Effect;
pub use synth::Clip;

/// Whether a tile's sound is one that the program makes itself.
pub(crate) fn is_built_in(media: &Media) -> bool {
    recipes::of_tile(media).is_some()
}

/// The sound of such a tile.
pub(crate) fn clip_of_tile(media: &Media) -> Option<Clip> {
    recipes::of_tile(media).map(|recipe| recipe().finish(1.0))
}

/// An effect is quieter than a tile, which has to be recognised.
pub(crate) fn clip_of_effect(effect: Effect) -> Clip {
    effect.recipe().finish(0.4)
}

/// Something that plays sound, without making its caller wait.
pub trait Speaker {
    /// Starts a clip, in place of whatever that channel was playing.
    fn play(&mut self, channel: Channel, clip: Clip);

    /// Why nothing can be heard, once that is known.
    fn fault(&mut self) -> Option<Message>;
}

/// Sounds on different channels play together, so an effect never cuts a tile off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// The face of a tile.
    Tile,
    /// A flourish.
    Effect,
}
