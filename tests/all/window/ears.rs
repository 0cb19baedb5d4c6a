//! A sound system that a test can listen to and speak into.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_core::deck::Phrase;
use parlour_core::words::Message;
use parlour_gui::{SoundSystem, Speech};
use parlour_host::sound::{Channel, Clip, NoVoice, Recorder};

#[derive(Clone, Default)]
pub(super) struct Ears {
    /// The clips that tiles have played.
    pub(super) tiles: Rc<RefCell<Vec<Clip>>>,
    pub(super) fault: Option<&'static str>,
    /// What voices have said, each as `language: text`.
    pub(super) said: Rc<RefCell<Vec<String>>>,
    /// The language that it has no voice for.
    pub(super) lacks_voice: Option<&'static str>,
    /// How long a voice takes to say anything.
    pub(super) speech_seconds: usize,
    /// The microphone, once it has been turned on.
    pub(super) microphone: Rc<RefCell<Option<Recorder>>>,
}

impl SoundSystem for Ears {
    fn play(&mut self, channel: Channel, clip: Clip) {
        self.tiles.borrow_mut().extend((channel == Channel::Tile).then_some(clip));
    }

    fn fault(&mut self) -> Option<Message> {
        self.fault.map(Message::verbatim)
    }

    fn speak(&mut self, Phrase { text, language }: Phrase, then: Box<dyn FnOnce(Speech) + Send>) {
        if self.lacks_voice == Some(language.as_str()) {
            return then(Speech::Impossible(NoVoice::ForLanguage));
        }
        self.said.borrow_mut().push(format!("{language}: {text}"));
        then(Speech::Clip(Clip::new(vec![0.0; self.speech_seconds * Clip::RATE as usize])));
    }

    fn record(&mut self, recorder: Recorder) {
        self.microphone.replace(Some(recorder));
    }
}
