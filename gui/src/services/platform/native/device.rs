//! The machine's own loudspeaker, voices and microphone.

use std::thread;

use eframe::egui::Context;
use parlour_core::deck::Phrase;
use parlour_core::words::Message;
use parlour_host::sound::{self, Channel, Clip, Loudspeaker, Recorder};

use crate::services::audio::{SoundSystem, Speech};

/// The default sound devices. Opening one can be slow and noisy, so that waits until it is wanted.
pub struct Device {
    window: Context,
    loudspeaker: Option<Loudspeaker>,
}

impl Device {
    /// A device that wakes this `window` if it turns out not to work.
    pub fn new(window: &Context) -> Self {
        Self { window: window.clone(), loudspeaker: None }
    }

    fn loudspeaker(&mut self) -> &Loudspeaker {
        let window = self.window.clone();
        self.loudspeaker.get_or_insert_with(|| Loudspeaker::open(move || window.request_repaint()))
    }
}

impl SoundSystem for Device {
    fn play(&mut self, channel: Channel, clip: Clip) {
        self.loudspeaker().play(channel, clip);
    }

    fn fault(&mut self) -> Option<Message> {
        self.loudspeaker().fault()
    }

    fn speak(&mut self, phrase: Phrase, then: Box<dyn FnOnce(Speech) + Send>) {
        thread::spawn(move || {
            then(sound::speak(&phrase).map_or_else(Speech::Impossible, Speech::Clip));
        });
    }

    fn record(&mut self, recorder: Recorder) {
        sound::record(recorder);
    }
}
