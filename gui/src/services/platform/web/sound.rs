//! The browser's loudspeaker, voices and microphone.

use js_sys::Array;
use parlour_core::deck::Phrase;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::sound::{Channel, Clip, NoVoice, Recorder, Voice};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::cause;
use crate::services::audio::{SoundSystem, Speech};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn open() -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn play(channel: u8, samples: &[f32], rate: u32) -> Result<(), JsValue>;
}

#[wasm_bindgen(raw_module = "./speech.js")]
extern "C" {
    type BrowserVoice;
    #[wasm_bindgen(method, getter)]
    fn lang(this: &BrowserVoice) -> String;

    /// Gives a list of them.
    async fn voices() -> JsValue;
    /// Ends when the voice has finished, or has been cut off.
    #[wasm_bindgen(catch)]
    async fn speak(text: &str, voice: &JsValue) -> Result<(), JsValue>;
    fn hush();
}

#[wasm_bindgen(raw_module = "./microphone.js")]
extern "C" {
    /// Hands samples and their rate to `take` until that returns false.
    #[wasm_bindgen(catch)]
    async fn listen(take: &Closure<dyn Fn(Vec<f32>, u32) -> bool>) -> Result<(), JsValue>;
}

pub(crate) struct WebAudio;

impl SoundSystem for WebAudio {
    fn play(&mut self, channel: Channel, clip: Clip) {
        // Without sound the game goes on, and `fault` says why.
        let _ = play(channel as u8, clip.samples(), Clip::RATE);
    }

    fn fault(&mut self) -> Option<Message> {
        open().err().map(|thrown| message!("sound-not-working", cause = cause(thrown)))
    }

    fn speak(&mut self, phrase: Phrase, then: Box<dyn FnOnce(Speech) + Send>) {
        // The voice takes the place of a recording that is still playing.
        self.play(Channel::Tile, Clip::new(Vec::new()));
        spawn_local(async move {
            then(say(&phrase).await.map_or_else(Speech::Impossible, |()| Speech::Over));
        });
    }

    fn hush(&mut self) {
        hush();
    }

    fn record(&mut self, recorder: Recorder) {
        spawn_local(async move {
            let for_script = recorder.clone();
            let take = Closure::new(move |samples: Vec<f32>, rate| for_script.add(&samples, rate));
            if let Err(thrown) = listen(&take).await {
                recorder.fail(message!("microphone-not-working", cause = cause(thrown)));
            }
        });
    }
}

async fn say(phrase: &Phrase) -> Result<(), NoVoice> {
    let own = Array::from(&voices().await).to_vec();
    // Each goes by its place in the browser's list.
    let voice_of = |(place, own): (usize, &JsValue)| Voice {
        name: place.to_string(),
        language: own.unchecked_ref::<BrowserVoice>().lang(),
    };
    let voices: Vec<Voice> = own.iter().enumerate().map(voice_of).collect();
    let chosen =
        Voice::among(&voices, phrase.language).and_then(|voice| voice.name.parse::<usize>().ok());
    speak(&phrase.text, &own[chosen.ok_or(NoVoice::ForLanguage)?])
        .await
        .map_err(|_| NoVoice::Failed)
}
