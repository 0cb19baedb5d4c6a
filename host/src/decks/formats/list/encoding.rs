//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::decks::formats::foreign;
use crate::decks::{Fault, TextEncoding};

/// Enough to judge by. The detector reads only a few megabytes a second.
const SAMPLE: usize = 32 * 1024;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) encoding: TextEncoding,
    /// Whether some bytes had to be replaced.
    pub(super) has_errors: bool,
}

/// A byte-order mark settles the matter, whatever was `chosen`.
pub(super) fn decode(bytes: &[u8], chosen: Option<TextEncoding>) -> Result<Decoded<'_>, Fault> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or(chosen.map(|chosen| chosen.0)).unwrap_or_else(|| guess(bytes));
    let (text, encoding, has_errors) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(foreign::NOT_TEXT);
    }
    Ok(Decoded { text, encoding: TextEncoding(encoding), has_errors })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf_16(&bytes[..bytes.len().min(SAMPLE)]) {
        return encoding;
    }
    if is_mostly_utf_8(bytes) {
        return UTF_8;
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whatever the script, the line ends and separators of UTF-16 have a NUL on one side.
fn unmarked_utf_16(sample: &[u8]) -> Option<&'static Encoding> {
    let units = sample.as_chunks::<2>().0;
    let nuls =
        |side: usize| units.iter().filter(|unit| unit[side] == 0 && unit[1 - side] != 0).count();
    let is_side = |this: usize, other: usize| this > units.len() / 10 && this > 8 * other;
    match (nuls(0), nuls(1)) {
        (first, second) if is_side(second, first) => Some(UTF_16LE),
        (first, second) if is_side(first, second) => Some(UTF_16BE),
        _ => None,
    }
}

/// One stray byte must not turn every other accent into nonsense. In any other encoding, it is the
/// valid UTF-8 that is the rare accident.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut accented, mut errors) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accented += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        errors += usize::from(!chunk.invalid().is_empty());
    }
    errors == 0 || accented >= 3 * errors
}

/// A list may have the odd control character, but one byte in nine of packed data is one.
fn is_binary(text: &str) -> bool {
    let sample = || text.bytes().take(SAMPLE);
    let controls = sample().filter(|byte| matches!(byte, 0..=6 | 14..=26 | 28..=30)).count();
    controls > 4 && controls > sample().len() / 20
}
