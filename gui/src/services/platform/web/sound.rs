//! Sound, through Web Audio.

use js_sys::Float32Array;
use parlour_core::message;
use parlour_core::words::Message;
use wasm_bindgen::prelude::*;

use super::cause;
use crate::services::audio::{Channel, Clip, Speaker};
use crate::services::job::Worker;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn open() -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn play(channel: u8, samples: &[f32], rate: u32) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = decode)]
    async fn samples_of(file: Vec<u8>, rate: u32, most: usize) -> Result<JsValue, JsValue>;
}

pub(crate) struct WebAudio;

impl Speaker for WebAudio {
    fn play(&mut self, channel: Channel, clip: Clip) {
        // Without sound the game goes on, and `fault` says why.
        let _ = play(channel as u8, clip.samples(), Clip::RATE);
    }

    fn fault(&mut self) -> Option<Message> {
        open().err().map(|thrown| message!("sound-not-working", cause = cause(thrown)))
    }
}

/// Gives the `worker` the start of a recording, or `None` if it is not one.
pub(crate) fn decode(file: Vec<u8>, worker: Worker<Option<Clip>>) {
    wasm_bindgen_futures::spawn_local(async {
        let samples = samples_of(file, Clip::RATE, Clip::LONGEST_RECORDING).await.ok();
        worker.give(samples.map(|samples| Clip::recorded(Float32Array::from(samples).to_vec())));
    });
}
