//! Sound as samples: clips to play, the built-in sounds, the tape of a recording, and voices.

mod clip;
#[cfg(not(target_family = "wasm"))]
mod loudspeaker;
#[cfg(not(target_family = "wasm"))]
mod microphone;
mod recipes;
#[cfg(not(target_family = "wasm"))]
mod speech;
mod synth;
mod tape;
mod voice;
mod wav;

pub use clip::{Channel, Clip};
pub use recipes::{Effect, is_built_in};
pub use tape::{Recorder, Tape};
pub use voice::{NoVoice, Voice};
pub(crate) use wav::wav_of;
#[cfg(not(target_family = "wasm"))]
pub use {loudspeaker::Loudspeaker, microphone::record, speech::speak};
