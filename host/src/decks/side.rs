//! Cleans the text of one side of a pair, and folds it for comparing.

use parlour_core::deck::{Face, Pair};
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::limits::LONGEST_SIDE;

/// Appends `text` trimmed, with white space collapsed, in NFC.
pub(super) fn push_cleaned(to: &mut String, text: &str) {
    if is_plainly_clean(text) {
        return to.push_str(text);
    }
    let start = to.len();
    // Exports pad with NULs, and files that were joined have byte-order marks in the middle.
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}');
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        if to.len() > start {
            to.push(' ');
        }
        if word.is_ascii() || is_nfc_quick(word.chars()) == IsNormalized::Yes {
            to.push_str(word);
        } else {
            to.extend(word.nfc());
        }
    }
}

/// A quick test that most cells pass: single spaces between printable ASCII and U+00C0 to U+02FF,
/// among which there is no other space and nothing that combines.
fn is_plainly_clean(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_plain = |byte: u8| matches!(byte, b' '..=0xbf | 0xc3..=0xcb);
    let is_all_plain = bytes.iter().all(|&byte| is_plain(byte));
    let has_run = bytes.windows(2).any(|two| two == b"  ");
    is_all_plain && !has_run && !text.starts_with(' ') && !text.ends_with(' ')
}

pub(crate) fn cleaned(text: &str) -> String {
    let mut clean = String::new();
    push_cleaned(&mut clean, text);
    clean
}

/// What is left when case and the way that accents are stored do not matter.
pub fn folded(text: &str) -> String {
    cleaned(text).to_lowercase()
}

/// What is left when neither case nor accents matter.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// Whether some text has more characters than a side may.
pub(super) fn is_too_long(text: &str) -> bool {
    // Counting bytes is quicker, and there are never fewer of them.
    text.len() > LONGEST_SIDE && text.chars().nth(LONGEST_SIDE).is_some()
}

/// The start of some text, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const QUOTED: usize = 40;
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Some text, cut short if it is too long to name a lesson.
pub(super) fn lesson_name(text: &str) -> String {
    const LONGEST: usize = 100;
    text.chars().take(LONGEST).collect::<String>().trim_end().into()
}

/// A pair that was typed in, as it would be if it had been read from a file.
pub fn as_read(pair: &Pair) -> Pair {
    pair.each_ref().map(face_as_read)
}

pub(super) fn face_as_read(face: &Face) -> Face {
    let reading = cleaned(face.reading().unwrap_or_default());
    let reading = if is_too_long(&reading) { "" } else { &reading };
    face.clone().labelled(cleaned(face.label())).with_reading(reading)
}

/// Whether there is nothing on either side.
pub fn is_blank(pair: &Pair) -> bool {
    pair.iter().all(|face| face.label().trim().is_empty() && face.media().next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_test_passes_only_what_cleaning_would_leave_alone() {
        let passed =
            ('\0'..='\u{3000}').map(|c| format!("a{c}b")).filter(|text| is_plainly_clean(text));
        // A space in front forces the long way.
        assert_eq!(
            passed.inspect(|text| assert_eq!(cleaned(&format!(" {text}")), *text)).count(),
            96 + 576
        );
    }
}
