//! Whether one letter has slipped.

use alloc::vec::Vec;
use core::ops::Range;

use super::letters::{compared, is_a_word_itself, is_formula, without_accents};

/// The letters that a word needs for one of them to slip. In a shorter word, such as `house`, one
/// letter too often makes another.
const LONG_WORD: usize = 6;

/// What is left of each of two texts without the start and the end that they share.
fn unshared<'a>(a: &'a str, b: &'a str) -> (usize, &'a str, &'a str) {
    let bytes = |(character, _): (char, char)| character.len_utf8();
    let start: usize = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(bytes).sum();
    let (a, b) = (&a[start..], &b[start..]);
    let backwards = a.chars().rev().zip(b.chars().rev());
    let end: usize = backwards.take_while(|(a, b)| a == b).map(bytes).sum();
    (start, &a[..a.len() - end], &b[..b.len() - end])
}

/// Whether they are the same but for a letter that is added, left out, changed or swapped with the next.
pub fn is_within_one_letter(a: &str, b: &str) -> bool {
    const LONGEST_CHARACTER: usize = 4;
    if a.len().abs_diff(b.len()) > LONGEST_CHARACTER {
        return false;
    }
    let (_, a, b) = unshared(a, b);
    match (a.chars().take(3).count(), b.chars().take(3).count()) {
        (0 | 1, 0 | 1) => true,
        (2, 2) => a.chars().eq(b.chars().rev()),
        _ => false,
    }
}

/// Whether what was `typed`, which has no accents, is a `form` but for one letter of a long word.
pub(super) fn is_slipped_letter(typed: &str, form: &str) -> bool {
    // A number or a formula is right or wrong, even by its sign.
    if !form.contains(char::is_alphabetic) || is_formula(form) {
        return false;
    }
    let mut right = alloc::string::String::new();
    let mut short_words: Vec<Range<usize>> = Vec::new();
    for word in form.split([' ', '-', '\'', '’']) {
        let (start, word) = (right.len(), without_accents(&compared(word)));
        right.push_str(&word);
        if !word.is_empty() && word.chars().count() < LONG_WORD {
            short_words.push(start..right.len());
        }
    }
    let typed = typed.replace('\'', "");
    let (start, added, lost) = unshared(&typed, &right);
    let is_letter = |c: char| !c.is_numeric() && !is_a_word_itself(c);
    // A letter that is added between two words may belong to either, as in "les" for "le".
    let touches = |word: &Range<usize>| match lost.len() {
        0 => (word.start..=word.end).contains(&start),
        length => word.start < start + length && start < word.end,
    };
    is_within_one_letter(&typed, &right)
        && added.chars().chain(lost.chars()).all(is_letter)
        && (typed == right || !short_words.iter().any(touches))
}
