//! Sound: what there is to hear, and the system that it goes to.

mod recipes;
mod synth;

use parlour_core::deck::{Media, Phrase};
use parlour_core::words::Message;
use parlour_host::sound::{Channel, Clip, NoVoice, Recorder};
pub(crate) use recipes::Effect;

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

/// A loudspeaker, voices and a microphone, none of which makes its caller wait.
pub trait SoundSystem {
    /// Starts a clip, in place of whatever that channel was playing.
    fn play(&mut self, channel: Channel, clip: Clip);

    /// Why nothing can be heard, once that is known.
    fn fault(&mut self) -> Option<Message>;

    /// Has a voice say a `phrase`, and calls `then` once with what came of it.
    fn speak(&mut self, phrase: Phrase, then: Box<dyn FnOnce(Speech) + Send>);

    /// Stops a voice that speaks by itself, and not by way of a clip.
    fn hush(&mut self) {}

    /// Turns the microphone on, for as long as the `recorder` has a tape.
    fn record(&mut self, recorder: Recorder);
}

/// What came of asking a voice to speak.
pub enum Speech {
    /// It has made this, which has yet to be played.
    Clip(Clip),
    /// It has spoken by itself, and has finished.
    Over,
    /// It could not.
    Impossible(NoVoice),
}
