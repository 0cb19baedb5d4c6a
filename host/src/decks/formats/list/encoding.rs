//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252,
    WINDOWS_1254, WINDOWS_1257,
};

use crate::decks::formats::foreign;
use crate::decks::{Fault, TextEncoding};

/// Enough to judge by. The detector reads only a few megabytes a second.
const SAMPLE: usize = 32 * 1024;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) encoding: TextEncoding,
    /// Whether some bytes had to be replaced.
    pub(super) has_errors: bool,
    is_guessed_code_page: bool,
}

impl Decoded<'_> {
    /// A warning, if there were too few letters to tell one code page from another for sure.
    pub(super) fn doubt(&self) -> Option<String> {
        const ENOUGH: usize = 60;
        let is_doubtful = self.is_guessed_code_page
            && self.text.chars().filter(|c| !c.is_ascii()).nth(ENOUGH).is_none();
        is_doubtful.then(|| {
            format!(
                "{} is a guess from few letters; if they look wrong, choose another encoding",
                self.encoding
            )
        })
    }
}

/// A byte-order mark settles the matter, whatever was `chosen`.
pub(super) fn decode(bytes: &[u8], chosen: Option<TextEncoding>) -> Result<Decoded<'_>, Fault> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or(chosen.map(|chosen| chosen.0)).unwrap_or_else(|| guess(bytes));
    let (text, encoding, has_errors) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(foreign::NOT_TEXT);
    }
    let is_guessed_code_page = chosen.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    Ok(Decoded { text, encoding: TextEncoding(encoding), has_errors, is_guessed_code_page })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf_16(&bytes[..bytes.len().min(SAMPLE)]) {
        return encoding;
    }
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() || is_mostly_utf_8(bytes) {
        return UTF_8;
    }
    code_page(bytes)
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    // The detector knows prose, so it is given the words that need it, with spaces between.
    let words = bytes.split(|byte| b" \t\r\n,;\"".contains(byte)).filter(|word| !word.is_ascii());
    let sample: Vec<u8> =
        words.flat_map(|word| word.iter().chain(b" ")).copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    let likeliest = |country: Option<&[u8]>| detector.guess(country, Utf8Detection::Deny);

    // With few words it leans towards Latin letters, even if no word would have a plain one in it.
    let is_latin = |encoding| {
        [WINDOWS_1252, WINDOWS_1250, WINDOWS_1254, WINDOWS_1257, ISO_8859_2].contains(&encoding)
    };
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let has_no_plain_letters =
        high >= 4 && 4 * sample.iter().filter(|byte| byte.is_ascii_alphabetic()).count() < high;
    let is_in_twos = sample.split(u8::is_ascii).all(|run| run.len().is_multiple_of(2));
    match likeliest(None) {
        _ if is_kana(&sample) => SHIFT_JIS,
        guess if is_latin(guess) && has_no_plain_letters => {
            likeliest(Some(if is_in_twos { b"cn" } else { b"ru" }))
        }
        guess => guess,
    }
}

/// No other code page has words that are mostly kana when read as Shift JIS.
fn is_kana(sample: &[u8]) -> bool {
    let (text, has_errors) = SHIFT_JIS.decode_without_bom_handling(sample);
    let kana = text.chars().filter(|c| matches!(c, 'ぁ'..='ヿ')).count();
    !has_errors && 2 * kana > text.chars().filter(|c| *c != ' ').count()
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
    accented >= 3 * errors
}

/// A list may have the odd control character, but one byte in nine of packed data is one.
fn is_binary(text: &str) -> bool {
    let sample = || text.bytes().take(SAMPLE);
    let controls = sample().filter(|byte| matches!(byte, 0..=6 | 14..=26 | 28..=30)).count();
    controls > 4 && controls > sample().len() / 20
}
