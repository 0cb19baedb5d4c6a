//! What is left of some text once the things that never matter have been taken out.

use alloc::collections::BTreeSet;
use alloc::string::String;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The `text` without its case, its spacing, its Unicode form or the punctuation of a sentence.
pub(crate) fn compared(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
        return text.replace(' ', "").to_ascii_lowercase();
    }
    let text: String = text.nfkc().map(as_on_a_keyboard).flat_map(char::to_lowercase).collect();
    // A Turkish İ is lowered to an i with a second dot.
    let text = text.replace("i\u{307}", "i").replace('ς', "σ");
    // In 3.14 or -5, in a formula, and in an answer that is only a sign, the marks are the point.
    let has_words = text.contains(char::is_alphabetic) && !is_formula(&text);
    let mut kept = String::new();
    let mut characters = text.chars().filter(|&c| !is_spacing(c)).peekable();
    while let Some(character) = characters.next() {
        let is_in_a_number = characters.peek().is_some_and(char::is_ascii_digit);
        if !is_punctuation(character) || is_in_a_number || !has_words {
            kept.push(character);
        }
    }
    kept
}

/// Whether some `text` has an operator. A grammar note, as in `mit + Dativ` or
/// `penser à (+ nom)`, is told from a formula by its long words.
pub(super) fn is_formula(text: &str) -> bool {
    const LONGEST_TERM: usize = 3;
    let is_term = |letters: &str| letters.chars().count() <= LONGEST_TERM;
    text.contains(['+', '=', '×', '^']) && text.split(|c: char| !c.is_alphabetic()).all(is_term)
}

fn as_on_a_keyboard(character: char) -> char {
    match character {
        '‘' | '’' | 'ʼ' | '`' | '׳' => '\'',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        '〜' => '~',
        // Arabic and Persian keyboards each have their own kaf and yeh, which look alike.
        'ک' => 'ك',
        'ی' => 'ي',
        other => other,
    }
}

/// Spaces, and whatever else cannot be seen or only stretches a word.
pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{ad}' | '\u{640}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}'
        )
}

/// A tilde stands for the rest of a phrase, as in `～さん`.
pub(super) fn is_punctuation(character: char) -> bool {
    ".,;:!?¿¡\"“”„«»…-()[]。、・「」؟،~～〜".contains(character)
}

/// Text that has been [`compared`], without the marks that a learner may leave off.
///
/// It goes by script. The marks of が and of й make other letters, and those of Hindi are its vowels.
pub(crate) fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let mut bare = String::new();
    for character in text.chars().filter(|&c| !is_point(c)) {
        match character {
            'ß' => bare.push_str("ss"),
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'ø' => bare.push('o'),
            'ł' => bare.push('l'),
            'đ' => bare.push('d'),
            'ħ' => bare.push('h'),
            'ı' => bare.push('i'),
            'ё' => bare.push('е'),
            'أ' | 'إ' | 'آ' => bare.push('ا'),
            '\u{c0}'..='\u{3ff}' | '\u{1e00}'..='\u{1fff}' if character.is_alphabetic() => {
                bare.extend(character.nfd().filter(|&part| !is_combining_mark(part)));
            }
            '\u{300}'..='\u{36f}' => {}
            other => bare.push(other),
        }
    }
    bare
}

/// The vowel points of Hebrew and Arabic, and the stress mark of a Russian textbook. They help a
/// reader, and ordinary writing leaves them out.
pub(super) fn is_point(character: char) -> bool {
    is_combining_mark(character)
        && matches!(character, '\u{301}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}')
}

/// Whether a character stands for a whole word or syllable, so that another is no slip of a finger.
pub(super) fn is_a_word_itself(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..)
}

/// The small letters in some `labels` that an English keyboard lacks, in order. There are none if
/// they are too many for buttons, since such a script needs an input method.
pub(crate) fn special_letters<'a>(labels: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 40;
    let mut letters = BTreeSet::new();
    for label in labels.filter(|label| !label.is_ascii()) {
        let small = label.chars().flat_map(char::to_lowercase);
        letters.extend(small.filter(|&c| c.is_alphabetic() && !c.is_ascii() && !is_point(c)));
        if letters.len() > MOST || label.contains(is_a_word_itself) {
            return String::new();
        }
    }
    letters.into_iter().collect()
}
