//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use parlour_core::message;
use serde::{Deserialize, Serialize};

use super::rare::RareReader;
use super::{Fault, Options, Report, TextEncoding};

/// Enough to judge by. The detector reads only a few megabytes a second.
const SAMPLE: usize = 256 * 1024;

const MARK: &str = "\u{feff}";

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
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked.or(chosen.map(|chosen| chosen.0));
    // The detector would say the same of valid UTF-8, but a hundred times more slowly.
    if let (Ok(text), true) = (str::from_utf8(bytes), known.is_none_or(|known| known == UTF_8)) {
        let text = text.strip_prefix(MARK).unwrap_or(text).into();
        return Ok(Decoded {
            text,
            encoding: TextEncoding(UTF_8),
            has_errors: false,
            alternatives: None,
        });
    }
    let output = CodePage { known: known.map(|known| known.name().into()) }.run(bytes)?;
    let mut encodings = output.encodings.iter().filter_map(|name| name.parse().ok());
    let encoding = encodings.next().unwrap_or(TextEncoding(UTF_8));
    let alternatives = (known.is_none() && encoding.0 != UTF_8).then(|| encodings.collect());
    Ok(Decoded { text: output.text.into(), encoding, has_errors: output.has_errors, alternatives })
}

/// The text of a format that is always UTF-8, with or without a mark.
pub(super) fn utf_8(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix(MARK.as_bytes()).unwrap_or(bytes))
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

/// Decodes whatever is not valid UTF-8.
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
