//! The machine's own microphone, through miniaudio.

use std::error::Error;
use std::thread;
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use parlour_core::message;

use super::clip::Clip;
use super::tape::Recorder;
use crate::words::{WordedError, cause_of};

/// Starts to record from the default microphone, for as long as the `recorder` has a tape.
pub fn record(recorder: Recorder) {
    thread::spawn(move || {
        if let Err(error) = listen(&recorder) {
            recorder.fail(message!("microphone-not-working", cause = cause_of(&*error)));
        }
    });
}

fn listen(recorder: &Recorder) -> Result<(), Box<dyn Error>> {
    let for_device = recorder.clone();
    let mut device = DeviceBuilder::capture()
        .f32()
        .capture_channels(1)
        .sample_rate(SampleRate::try_from(Clip::RATE)?)
        .with_callback(move |_, samples| {
            for_device.add(samples, Clip::RATE);
        })?;
    // With nothing to listen to, miniaudio pretends.
    if device.get_name(DeviceType::Capture)? == "NULL Capture Device" {
        return Err(WordedError(message!("microphone-missing")).into());
    }
    device.device_start()?;
    while recorder.is_wanted() {
        thread::sleep(Duration::from_millis(50));
    }
    Ok(device.device_stop()?)
}
