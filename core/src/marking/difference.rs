//! Sets a typed answer against the right one, letter by letter.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::letters::{is_punctuation, is_spacing};

/// A letter that was typed, over the one that belongs there. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// What was typed.
    pub typed: String,
    /// What is right.
    pub right: String,
    /// Whether they differ in a way that matters.
    pub differs: bool,
}

impl Column {
    fn of(typed: &str, right: &str) -> Self {
        let matters = |letter: &str| letter.contains(|c| !is_spacing(c) && !is_punctuation(c));
        let differs = (matters(typed) || matters(right)) && !is_same(typed, right);
        Self { typed: typed.into(), right: right.into(), differs }
    }
}

fn is_same(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// Each letter of some `text`, with any marks that sit on it.
fn letters(text: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for character in text.nfc() {
        match letters.last_mut() {
            Some(letter) if is_combining_mark(character) => letter.push(character),
            _ => letters.push(character.into()),
        }
    }
    letters
}

/// The fewest changes that make what was `typed` into what is `right`.
pub fn difference(typed: &str, right: &str) -> Vec<Column> {
    let (typed, right) = (letters(typed), letters(right));
    // `changes[t][r]` is for what is left from those two letters on.
    let mut changes = vec![vec![0; right.len() + 1]; typed.len() + 1];
    let cost = |t: usize, r: usize| usize::from(!is_same(&typed[t], &right[r]));
    for t in (0..=typed.len()).rev() {
        for r in (0..=right.len()).rev() {
            changes[t][r] = if t == typed.len() || r == right.len() {
                (typed.len() - t) + (right.len() - r)
            } else {
                let skipping_one = changes[t + 1][r].min(changes[t][r + 1]) + 1;
                skipping_one.min(changes[t + 1][r + 1] + cost(t, r))
            };
        }
    }
    let (mut columns, mut t, mut r) = (Vec::new(), 0, 0);
    while t < typed.len() || r < right.len() {
        let has_both = t < typed.len() && r < right.len();
        if has_both && changes[t][r] == changes[t + 1][r + 1] + cost(t, r) {
            columns.push(Column::of(&typed[t], &right[r]));
            (t, r) = (t + 1, r + 1);
        } else if t < typed.len() && changes[t][r] == changes[t + 1][r] + 1 {
            columns.push(Column::of(&typed[t], ""));
            t += 1;
        } else {
            columns.push(Column::of("", &right[r]));
            r += 1;
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    fn shown(typed: &str, right: &str) -> String {
        let show = |Column { typed, right, differs }| {
            if differs { format!("[{typed}>{right}]") } else { right }
        };
        difference(typed, right).into_iter().map(show).collect()
    }

    #[test]
    fn only_the_letters_that_matter_differ() {
        assert_eq!(shown("Elephnt", "éléphant"), "[E>é]l[e>é]ph[>a]nt");
        assert_eq!(shown("icecreamm", "Ice cream!"), "Ice cream[m>!]");
        assert_eq!(shown("कताब", "किताब"), "[क>कि]ताब");
        assert_eq!(shown("dogs", "dog"), "dog[s>]");
    }
}
