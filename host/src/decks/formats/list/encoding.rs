//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::decks::formats::foreign;
use crate::decks::{Fault, TextEncoding};

/// Enough to judge by. The detector reads only a few megabytes a second.
const SAMPLE: usize = 256 * 1024;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) encoding: TextEncoding,
    /// Whether some bytes had to be replaced.
    pub(super) has_errors: bool,
    pub(super) is_guessed_code_page: bool,
}

/// A byte-order mark settles the matter, whatever was `chosen`.
pub(super) fn decode(bytes: &[u8], chosen: Option<TextEncoding>) -> Result<Decoded<'_>, Fault> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked.or(chosen.map(|chosen| chosen.0));
    let (text, encoding, has_errors) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let is_guessed_code_page = known.is_none() && encoding != UTF_8;
    if is_binary(&text) {
        return Err(foreign::not_text());
    }
    Ok(Decoded { text, encoding: TextEncoding(encoding), has_errors, is_guessed_code_page })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same of valid UTF-8, but a hundred times more slowly.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// A list may have the odd control character, but one byte in nine of packed data is one.
fn is_binary(text: &str) -> bool {
    let sample = || text.bytes().take(SAMPLE);
    let controls = sample().filter(|byte| matches!(byte, 0..=6 | 14..=26 | 28..=30)).count();
    controls > 4 && controls > sample().len() / 20
}
