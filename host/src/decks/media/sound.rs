//! Tells sound files by how they start. Decoding them is for whatever plays them.

use super::{MediaFault, bare_sound};
use crate::decks::containment::contained;

pub(super) fn extension(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => Some("wav"),
        [b'O', b'g', b'g', b'S', ..] => Some("ogg"),
        [b'f', b'L', b'a', b'C', ..] => Some("flac"),
        // A tag, or the eleven set bits that start a frame and then layer III or II.
        [b'I', b'D', b'3', ..] => Some("mp3"),
        [0xff, second, ..] if matches!(second & 0xe6, 0xe2 | 0xe4) => Some("mp3"),
        _ => None,
    }
}

pub(super) fn check(bytes: &[u8]) -> Result<(), MediaFault> {
    /// An Ogg stream names its codec in its first packet, which a one-segment page header precedes.
    const FIRST_PACKET: usize = 28;
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    match extension(bytes) {
        Some("ogg") if has(FIRST_PACKET, b"OpusHead") => Err(MediaFault::OtherSound("Opus".into())),
        Some(_) => Ok(()),
        None if has(4, b"ftyp") => Err(MediaFault::OtherSound("M4A".into())),
        None => Err(MediaFault::Damaged("sound")),
    }
}

/// The same sound with no tags.
pub(super) fn prepare(bytes: &[u8]) -> Result<Vec<u8>, MediaFault> {
    check(bytes)?;
    let bare = match extension(bytes) {
        Some("wav") => bare_sound::wav(bytes),
        Some("ogg") => contained(|| bare_sound::ogg(bytes)).unwrap_or_default(),
        // Either of these can start with an ID3 tag.
        _ => bare_sound::flac(bytes).or_else(|| bare_sound::mp3(bytes)),
    };
    bare.ok_or(MediaFault::Damaged("sound"))
}
