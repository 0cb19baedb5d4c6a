//! Makes a sound fit to keep. It is good if the decoder that will play it takes it.

use infer::audio;

use super::{bare_sound, phone_sound};
use crate::decks::containment::contained;
use crate::decks::{Fault, MediaFault, MediaKind, limits};
use crate::platform::{can_decode_sound, decode_sound};
use crate::sound::wav_of;

/// The same sound with no tags.
pub(super) fn prepare(bytes: &[u8]) -> Result<Vec<u8>, MediaFault> {
    if phone_sound::is_one(bytes) {
        let decoded = contained(|| phone_sound::decode(bytes));
        let (samples, rate) = decoded.map_err(|_| MediaFault::Damaged(MediaKind::Sound))??;
        let wav = wav_of(&samples, rate);
        limits::MEDIA.check(wav.len()).map_err(Fault::TooLarge)?;
        return Ok(wav);
    }
    // The decoder is asked about what it will be given, which has lost any stream that is not sound.
    let playable = without_tags(bytes).filter(|bare| can_decode_sound(bare));
    playable.map_or_else(|| as_wav(bytes), Ok)
}

/// `None` unless it is in one of the formats whose samples can be copied as they are.
pub(super) fn without_tags(bytes: &[u8]) -> Option<Vec<u8>> {
    if audio::is_wav(bytes) {
        bare_sound::wav(bytes)
    } else if audio::is_ogg(bytes) {
        contained(|| bare_sound::ogg(bytes)).unwrap_or_default()
    } else {
        // Either of these can start with a tag, and MP3 with anything at all.
        bare_sound::flac(bytes).or_else(|| bare_sound::mp3(bytes))
    }
}

/// For the rarer formats that the decoder takes, such as RF64: what it plays, as 16-bit WAV.
fn as_wav(bytes: &[u8]) -> Result<Vec<u8>, MediaFault> {
    const RATE: u32 = 44_100;
    const HEADER: usize = 44;
    let damaged = || MediaFault::Damaged(MediaKind::Sound);
    // As many as would take the file past its limit, so that a long sound is refused and not cut.
    let samples = decode_sound(bytes, RATE, (limits::MEDIA.most() / 2) as usize)
        .filter(|samples| !samples.is_empty())
        .ok_or_else(damaged)?;
    limits::MEDIA.check(HEADER + 2 * samples.len()).map_err(Fault::TooLarge)?;
    Ok(wav_of(&samples, RATE))
}

/// The usual ending for a sound that has been prepared.
pub(super) fn extension(prepared: &[u8]) -> &'static str {
    match prepared {
        _ if audio::is_wav(prepared) => "wav",
        _ if audio::is_ogg(prepared) => "ogg",
        _ if audio::is_flac(prepared) => "flac",
        _ => "mp3",
    }
}

/// Whether a file that starts this way is plainly a sound.
pub(super) fn is_sound(start: &[u8]) -> bool {
    [audio::is_wav, audio::is_ogg, audio::is_flac, audio::is_mp3].iter().any(|is| is(start))
        || audio::is_m4a(start)
}
