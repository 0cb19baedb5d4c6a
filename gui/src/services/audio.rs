//! The system that sounds go to.

use parlour_core::deck::Phrase;
use parlour_core::words::Message;
use parlour_host::sound::{Channel, Clip, NoVoice, Recorder};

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
