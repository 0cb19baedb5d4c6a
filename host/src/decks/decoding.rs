//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use parlour_core::message;
use serde::{Deserialize, Serialize};

use super::rare::RareReader;
use super::{Fault, Options, Report, TextEncoding};
use crate::unicode;

/// Enough to judge by. The detector reads only a few megabytes a second.
const SAMPLE: usize = 256 * 1024;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) encoding: TextEncoding,
    /// Whether some bytes had to be replaced.
    pub(super) has_errors: bool,
    /// If the encoding is a guess, the others that it might be.
    alternatives: Option<Vec<TextEncoding>>,
}

/// A byte-order mark settles the matter, whatever was `chosen`.
pub(super) fn decode(bytes: &[u8], chosen: Option<TextEncoding>) -> Result<Decoded<'_>, Fault> {
    // The detector would say the same of valid UTF-8, but a hundred times more slowly.
    let is_utf_8 = chosen.map_or_else(|| str::from_utf8(bytes).is_ok(), |chosen| chosen.0 == UTF_8);
    if is_utf_8 || Encoding::for_bom(bytes).is_some() {
        let (text, encoding, has_errors) = unicode::decode(bytes);
        return Ok(Decoded {
            text,
            encoding: TextEncoding(encoding),
            has_errors,
            alternatives: None,
        });
    }
    let output = CodePage { known: chosen.map(|chosen| chosen.to_string()) }.run(bytes)?;
    let mut encodings = output.encodings.iter().filter_map(|name| name.parse().ok());
    let encoding = encodings.next().unwrap_or(TextEncoding(UTF_8));
    let alternatives = (chosen.is_none() && encoding.0 != UTF_8).then(|| encodings.collect());
    Ok(Decoded { text: output.text.into(), encoding, has_errors: output.has_errors, alternatives })
}

impl Decoded<'_> {
    /// Names the encoding, and doubts it if it is a guess.
    pub(super) fn tell(&self, report: &mut Report, options: &Options) {
        report.encoding = Some(self.encoding);
        let Some(alternatives) = &self.alternatives else { return };
        let is_gap = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric();
        let word = self.text.split(is_gap).find(|word| !word.is_ascii()).unwrap_or_default();
        let (encoding, example) = (self.encoding.to_string(), super::side::excerpt(word));
        report.doubt(message!("doubt-code-page", encoding, example));
        for &other in alternatives {
            report.offer(Options { encoding: Some(other), ..options.clone() });
        }
    }
}

/// Decodes whatever is not plainly Unicode.
#[derive(Serialize, Deserialize)]
pub(super) struct CodePage {
    known: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CodePageOutput {
    text: String,
    has_errors: bool,
    /// The name of the one that was used, and then those of other likely ones.
    encodings: Vec<String>,
}

impl RareReader for CodePage {
    #[cfg(target_family = "wasm")]
    const NAME: &str = "code-page";

    type Output = CodePageOutput;

    fn read(self, bytes: &[u8]) -> CodePageOutput {
        let known = self.known.and_then(|name| Encoding::for_label(name.as_bytes()));
        let encodings = known.map_or_else(|| guesses(bytes), |known| vec![known]);
        let (text, _, has_errors) = encodings[0].decode(bytes);
        let encodings = encodings.iter().map(|encoding| encoding.name().into()).collect();
        CodePageOutput { text: text.into(), has_errors, encodings }
    }
}

/// The detector's guess, and then what it would guess of a file from some other country.
fn guesses(bytes: &[u8]) -> Vec<&'static Encoding> {
    const COUNTRIES: [&[u8]; 6] = [b"jp", b"cn", b"kr", b"ru", b"cz", b"fr"];
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let mut guesses = Vec::new();
    for country in [None].into_iter().chain(COUNTRIES.map(Some)) {
        let guess = detector.guess(country, Utf8Detection::Allow);
        if !guesses.contains(&guess) {
            guesses.push(guess);
        }
    }
    guesses
}
