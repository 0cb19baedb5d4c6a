//! Knows a cell that says how a word sounds.

use parlour_core::deck::is_kana;
use unicode_normalization::UnicodeNormalization;

use crate::decks::side::plain;

/// Whether it is between slashes or square brackets, or has letters that only the IPA does.
pub(super) fn is_phonetic(cell: &str) -> bool {
    let is_between =
        |open, close| cell.starts_with(open) && cell.ends_with(close) && cell.len() > 2;
    // Azerbaijani has ə, and many African languages have ɛ and ɔ, but so has most of any IPA.
    is_between('/', '/')
        || is_between('[', ']')
        || cell.contains(|c| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ˌ' | 'ː'))
}

pub(super) fn is_all_kana(cell: &str) -> bool {
    cell.contains(is_kana) && cell.chars().all(|c| is_kana(c) || !c.is_alphabetic())
}

/// Whether it has the tones of pinyin, as marks or as digits.
pub(super) fn has_tones(cell: &str) -> bool {
    let has_digit = cell
        .as_bytes()
        .array_windows()
        .any(|[letter, digit]| letter.is_ascii_lowercase() && (b'1'..=b'6').contains(digit));
    has_digit
        || cell.nfd().any(|mark| matches!(mark, '\u{300}' | '\u{301}' | '\u{304}' | '\u{30c}'))
}

/// Whether every word ends as a syllable of pinyin or romaji does, and has none of the clusters of
/// consonants that they lack.
pub(super) fn is_in_open_syllables(cell: &str) -> bool {
    const CLUSTERS: [&str; 8] = ["sh", "ch", "zh", "ts", "tch", "ssh", "tts", "cch"];
    let is_vowel = |letter| "aeiou".contains(letter);
    let can_open = |consonants: &str| {
        let consonants = consonants.strip_suffix('y').unwrap_or(consonants);
        matches!(consonants.as_bytes(), [] | [_])
            || matches!(consonants.as_bytes(), [a, b] if a == b && b"kpst".contains(a))
            || CLUSTERS.contains(&consonants)
    };
    let is_between_vowels = |consonants: &str| {
        ["", "n", "ng"].iter().any(|close| consonants.strip_prefix(close).is_some_and(can_open))
    };
    let is_such_a_word = |word: &str| {
        let Some((start, end)) = word.rsplit_once(is_vowel) else { return false };
        ["", "n", "ng", "r"].contains(&end) && start.split(is_vowel).all(is_between_vowels)
    };
    let text = plain(cell);
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).all(is_such_a_word)
}
