//! The machine's own speaker, through miniaudio.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use eframe::egui::Context;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::words::{WordedError, cause_of};

use crate::services::audio::{Channel, Clip, Speaker};

/// The default sound device. Opening one can be slow and noisy, so that waits until a game wants
/// it, and is done on another thread.
pub struct Device {
    window: Context,
    clips: Option<Sender<(Channel, Clip)>>,
    fault: Arc<OnceLock<Message>>,
}

impl Device {
    /// A device that wakes this `window` if it turns out not to work.
    pub fn new(window: &Context) -> Self {
        Self { window: window.clone(), clips: None, fault: Arc::default() }
    }

    fn open(&mut self) -> &Sender<(Channel, Clip)> {
        self.clips.get_or_insert_with(|| {
            let (sender, clips) = mpsc::channel();
            let (window, fault) = (self.window.clone(), self.fault.clone());
            thread::spawn(move || {
                if let Err(error) = serve(&clips) {
                    fault.get_or_init(|| message!("sound-not-working", cause = cause_of(&*error)));
                    window.request_repaint();
                }
            });
            sender
        })
    }
}

impl Speaker for Device {
    fn play(&mut self, channel: Channel, clip: Clip) {
        // If the thread has ended, it has left a fault to say why.
        let _ = self.open().send((channel, clip));
    }

    fn fault(&mut self) -> Option<Message> {
        self.open();
        self.fault.get().cloned()
    }
}

/// Plays clips until the window closes. The device runs only around them, so silence costs nothing.
fn serve(clips: &Receiver<(Channel, Clip)>) -> Result<(), Box<dyn Error>> {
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
