//! Picks the codes of results out of a text, whatever a mail or a document has done to them.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use super::hand_in::{CLOSING, OPENING};

/// The letters of each code in a file. One that has lost its opening or its closing is there too,
/// so that it can be reported.
pub(super) fn codes_in(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let mut codes = codes_among(&bare(&text));
    for part in encoded_parts_of(&text) {
        codes.extend(codes_among(&bare(&String::from_utf8_lossy(&part))));
    }
    codes
}

fn codes_among(letters: &str) -> Vec<String> {
    if !letters.contains(OPENING) {
        return Vec::new();
    }
    let mut codes = Vec::new();
    for (number, piece) in letters.split(OPENING).enumerate() {
        // Only the first piece has no opening before it.
        let is_opened = number > 0;
        if is_opened {
            codes.push(piece.split(':').next().unwrap_or_default().into());
        }
        let unopened = piece.matches(CLOSING).count().saturating_sub(is_opened.into());
        codes.extend(vec![String::new(); unopened]);
    }
    codes
}

/// Only the characters that a code has. Line breaks, quoting, tags and the zeros of UTF-16 all go.
fn bare(mut text: &str) -> String {
    let mut letters = String::new();
    while let Some(first) = text.chars().next() {
        let (meant, length) = escape_at_start_of(text).unwrap_or((first, first.len_utf8()));
        if meant.is_ascii_alphanumeric() || matches!(meant, '+' | '/' | ':') {
            letters.push(meant);
        }
        text = &text[length..];
    }
    letters
}

/// The character that a tag, an entity or a mail's `=2B` stands for, and the bytes that it takes.
fn escape_at_start_of(text: &str) -> Option<(char, usize)> {
    const LONGEST_ENTITY: usize = 8;
    let rest = text.strip_prefix(['<', '&', '='])?;
    match text.as_bytes()[0] {
        b'<' => {
            let is_tag = rest.starts_with(|next: char| next.is_ascii_alphabetic() || next == '/');
            let end =
                rest.find(['<', '>']).filter(|&end| is_tag && rest[end..].starts_with('>'))?;
            Some((' ', end + 2))
        }
        b'&' => {
            let end = rest.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')?;
            let meant = quick_xml::escape::unescape(&text[..end + 2]).unwrap_or_default();
            Some((meant.chars().next().unwrap_or(' '), end + 2))
        }
        _ => Some((u8::from_str_radix(rest.get(..2)?, 16).ok()?.into(), 3)),
    }
}

/// The parts of a saved mail that are in base64, as an attachment is.
fn encoded_parts_of(mail: &str) -> impl Iterator<Item = Vec<u8>> {
    mail.split("ncoding: base64").skip(1).filter_map(|part| {
        let lines =
            part.lines().map(str::trim).skip(1).skip_while(|header| !header.is_empty()).skip(1);
        let letters: String =
            lines.take_while(|line| !line.is_empty() && !line.starts_with("--")).collect();
        BASE64_STANDARD_NO_PAD.decode(letters.trim_end_matches('=')).ok()
    })
}
