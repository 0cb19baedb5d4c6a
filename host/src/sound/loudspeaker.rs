//! The machine's own speaker, through miniaudio.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use parlour_core::message;
use parlour_core::words::Message;

use super::clip::{Channel, Clip};
use crate::words::{WordedError, cause_of};

/// The default sound device. Opening one can be slow, so that is done on another thread.
pub struct Loudspeaker {
    clips: Sender<(Channel, Clip)>,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    has_been_tried: OnceLock<()>,
    fault: OnceLock<Message>,
}

impl Loudspeaker {
    /// Begins to open it, and calls `on_fault` if it turns out not to work.
    pub fn open(on_fault: impl FnOnce() + Send + 'static) -> Self {
        let ((clips, to_play), state) = (mpsc::channel(), Arc::<State>::default());
        let shared = state.clone();
        thread::spawn(move || {
            if let Err(error) = serve(&to_play, &shared.has_been_tried) {
                shared
                    .fault
                    .get_or_init(|| message!("sound-not-working", cause = cause_of(&*error)));
                shared.has_been_tried.get_or_init(|| ());
                on_fault();
            }
        });
        Self { clips, state }
    }

    /// Starts a clip, in place of whatever that channel was playing.
    pub fn play(&self, channel: Channel, clip: Clip) {
        // If the thread has ended, it has left a fault to say why.
        let _ = self.clips.send((channel, clip));
    }

    /// Why nothing can be heard, if that is known yet.
    pub fn fault(&self) -> Option<Message> {
        self.state.fault.get().cloned()
    }

    /// Waits until it is open, or has failed to be.
    pub fn wait(&self) {
        self.state.has_been_tried.wait();
    }
}

/// Plays clips until no more can come. The device runs only around them, so silence costs nothing.
fn serve(clips: &Receiver<(Channel, Clip)>, is_open: &OnceLock<()>) -> Result<(), Box<dyn Error>> {
    const LINGER: Duration = Duration::from_secs(2);
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let source = mixer.clone();
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(Clip::RATE)?)
        .with_callback(move |_, out| lock(&source).fill(out))?;
    // With nothing to play on, miniaudio pretends.
    if device.get_name(DeviceType::Playback)? == "NULL Playback Device" {
        return Err(WordedError(message!("sound-no-device")).into());
    }
    is_open.get_or_init(|| ());
    for (channel, clip) in clips {
        lock(&mixer).start(channel, clip);
        device.device_start()?;
        loop {
            match clips.recv_timeout(LINGER) {
                Ok((channel, clip)) => lock(&mixer).start(channel, clip),
                Err(RecvTimeoutError::Timeout) if !lock(&mixer).playing.is_empty() => {}
                Err(_) => break,
            }
        }
        device.device_stop()?;
    }
    Ok(())
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Mixer {
    /// Each with the number of its samples that have been played.
    playing: Vec<(Channel, Clip, usize)>,
}

impl Mixer {
    fn start(&mut self, channel: Channel, clip: Clip) {
        self.playing.retain(|(other, ..)| *other != channel);
        self.playing.push((channel, clip, 0));
    }

    fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        self.playing.retain_mut(|(_, clip, played)| {
            out.iter_mut().zip(&clip.samples()[*played..]).for_each(|(sum, sample)| *sum += sample);
            *played += out.len();
            *played < clip.samples().len()
        });
    }
}
