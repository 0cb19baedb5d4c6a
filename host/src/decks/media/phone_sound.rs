//! What phones and messengers record in: AAC or ALAC in M4A, and Opus in Ogg or WebM.
//!
//! Not every player has these, and Opus is slow to decode, so they are decoded once, to be kept.

use std::io::Cursor;

use ruopus::OpusDecoder;
use ruopus::ogg::OpusHead;
use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, TrackType};
use symphonia::core::io::{MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;

use crate::decks::limits::PHONE_SOUND_MINUTES;
use crate::decks::{MediaFault, MediaKind};

/// Samples in one channel, and how many there are to the second.
type Mono = (Vec<f32>, u32);

const DAMAGED: MediaFault = MediaFault::Damaged(MediaKind::Sound);

/// Whether a file that starts this way is in one of those containers.
pub(super) fn is_one(start: &[u8]) -> bool {
    const MATROSKA: &[u8] = b"\x1a\x45\xdf\xa3";
    start.get(4..8) == Some(b"ftyp")
        || start.starts_with(MATROSKA)
        || infer::audio::is_ogg_opus(start)
        || infer::audio::is_aac(start)
}

/// All of it, though only its start is played, since the library may become the only copy.
pub(super) fn decode(bytes: &[u8]) -> Result<Mono, MediaFault> {
    let stream =
        MediaSourceStream::new(Box::new(Cursor::new(bytes)), MediaSourceStreamOptions::default());
    let mut container = symphonia::default::get_probe()
        .probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())
        .map_err(|_| DAMAGED)?;
    if container.first_track(TrackType::Video).is_some() {
        return Err(MediaFault::Film);
    }
    let track = container.first_track(TrackType::Audio).ok_or(DAMAGED)?.clone();
    let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(DAMAGED)?;
    // A recorder that was stopped leaves a broken end, which costs only that end.
    let packets = std::iter::from_fn(|| container.next_packet().ok()?)
        .filter(|packet| packet.track_id == track.id);
    let (samples, rate) = if codec.codec == CODEC_ID_OPUS {
        of_opus(codec, packets)
    } else {
        of_other(codec, packets)
    }?;
    if samples.len() > most_samples(rate) {
        return Err(MediaFault::TooLong);
    }
    if samples.is_empty() { Err(DAMAGED) } else { Ok((samples, rate)) }
}

fn most_samples(rate: u32) -> usize {
    PHONE_SOUND_MINUTES * 60 * rate as usize
}

fn of_opus(
    codec: &AudioCodecParameters,
    packets: impl Iterator<Item = Packet>,
) -> Result<Mono, MediaFault> {
    const RATE: u32 = 48_000;
    let head = codec.extra_data.as_deref().and_then(|head| OpusHead::parse(head).ok());
    if head.as_ref().is_some_and(|head| head.channel_count > 2) {
        return Err(MediaFault::OtherCodec);
    }
    // The encoder starts with samples that are only there to warm the decoder up.
    let (warming_up, gain) = head.map_or((0, 1.0), |head| {
        (usize::from(head.pre_skip), 10_f32.powf(f32::from(head.output_gain_q8) / 256.0 / 20.0))
    });
    // A decoder of one channel mixes two down itself.
    let (mut decoder, mut samples) = (OpusDecoder::with_rate(RATE, 1), Vec::new());
    for packet in packets {
        samples.extend(decoder.decode_packet(&packet.data).unwrap_or_default());
        if samples.len() > warming_up + most_samples(RATE) {
            break;
        }
    }
    Ok((samples.into_iter().skip(warming_up).map(|sample| sample * gain).collect(), RATE))
}

#[expect(clippy::cast_precision_loss, reason = "there are only a few channels")]
fn of_other(
    codec: &AudioCodecParameters,
    packets: impl Iterator<Item = Packet>,
) -> Result<Mono, MediaFault> {
    const RATES: std::ops::RangeInclusive<u32> = 1000..=192_000;
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(codec, &AudioDecoderOptions::default())
        .map_err(|error| match error {
            Error::Unsupported(_) => MediaFault::OtherCodec,
            _ => DAMAGED,
        })?;
    let (mut samples, mut rate, mut frames) = (Vec::new(), 0, Vec::<f32>::new());
    for packet in packets {
        let Ok(sound) = decoder.decode(&packet) else { continue };
        let channels = sound.num_planes().max(1);
        rate = Some(sound.spec().rate()).filter(|rate| RATES.contains(rate)).ok_or(DAMAGED)?;
        sound.copy_to_vec_interleaved(&mut frames);
        samples.extend(
            frames.chunks(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32),
        );
        if samples.len() > most_samples(rate) {
            break;
        }
    }
    Ok((samples, rate))
}
