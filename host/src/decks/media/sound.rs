//! Tells sound files by how they start. Decoding them is for whatever plays them.

use super::MediaFault;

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
