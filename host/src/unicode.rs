//! Text in UTF-8, or in whatever form of Unicode its byte-order mark says.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// The text, its encoding, and whether any bytes had to be replaced.
///
/// `UTF_8.decode` does the same, but brings the tables of every code page into the page's first
/// download.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    if encoding == UTF_8 {
        let text = String::from_utf8_lossy(&bytes[mark..]);
        let has_errors = matches!(text, Cow::Owned(_));
        return (text, encoding, has_errors);
    }
    let unit = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
    let (twos, odd_byte) = bytes[mark..].as_chunks();
    // Half of a surrogate pair is replaced, as an odd byte at the end has to be.
    let cut_off = odd_byte.first().map(|_| 0xd800);
    let units: Vec<u16> = twos.iter().copied().map(unit).chain(cut_off).collect();
    match String::from_utf16(&units) {
        Ok(text) => (text.into(), encoding, false),
        Err(_) => (String::from_utf16_lossy(&units).into(), encoding, true),
    }
}

/// Only the text.
pub(crate) fn text(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes).0
}
