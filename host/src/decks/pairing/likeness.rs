//! Measures how the cells of two columns are like each other, row by row or as a whole.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::share::{share, share_of};
use crate::decks::heading::is_article;
use crate::decks::script::{Writing, is_han};
use crate::decks::side::plain;

/// Whether `other` is `word` with another ending, or another spelling: "der Apfel", "die Äpfel".
pub(super) fn is_form_of(word: &str, other: &str) -> bool {
    if word.contains(is_han) {
        // Simplified and traditional characters stand one for one.
        return word.chars().map(is_han).eq(other.chars().map(is_han));
    }
    let (word, other) = (main_word(word), main_word(other));
    let common = word.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let [shorter, longer] =
        [usize::min, usize::max].map(|pick| pick(word.chars().count(), other.chars().count()));
    common >= shorter.min(3) && 3 * common >= 2 * shorter && longer <= shorter + 4 && common > 0
}

/// Whether `other` is a sentence with `word` in it.
pub(super) fn is_example_of(word: &str, other: &str) -> bool {
    let stem = main_word(word);
    // The last letter or two change with the grammar.
    let letters = stem.chars().count();
    let stem: String = stem.chars().take(letters - (letters / 3).min(2)).collect();
    !stem.is_empty() && other.len() > word.len() + 5 && plain(other).contains(&stem)
}

/// Whether `other` has the shorter word, and so is likelier to be the plain form.
pub(super) fn is_shorter(word: &str, other: &str) -> bool {
    main_word(other).chars().count() < main_word(word).chars().count()
}

/// The longest word, which is not the article. Of two, the later.
fn main_word(cell: &str) -> String {
    let words = cell.split([' ', '\'', '’', ',', '(', ')', '/', ';']);
    plain(words.max_by_key(|word| word.chars().count()).unwrap_or_default())
}

/// How closely the lengths of two cells go together, from -1 to 1. A word's length tells that of
/// its transcription, and says little about that of its meaning.
pub(super) fn length_correlation(cells: &[[&str; 2]]) -> f32 {
    let lengths: Vec<[f32; 2]> =
        cells.iter().map(|two| two.map(|cell| share(letters_in(cell), 1))).collect();
    let mean = |of: &dyn Fn(&[f32; 2]) -> f32| {
        lengths.iter().map(of).sum::<f32>() * share(1, lengths.len())
    };
    let (mean_a, mean_b) = (mean(&|[a, _]| *a), mean(&|[_, b]| *b));
    let spread = mean(&|[a, _]| (a - mean_a).powi(2)) * mean(&|[_, b]| (b - mean_b).powi(2));
    if spread > 0.0 { mean(&|[a, b]| (a - mean_a) * (b - mean_b)) / spread.sqrt() } else { 0.0 }
}

/// A Korean syllable is several letters.
fn letters_in(cell: &str) -> usize {
    cell.nfd().filter(|&c| !is_combining_mark(c)).count()
}

/// How often the cells of a column have each of some traits that differ between languages, and
/// between questions and answers.
#[derive(Clone, Default)]
pub(super) struct Style {
    shares: Vec<f32>,
    cells: usize,
}

impl Style {
    pub(super) fn of(cells: &[&str]) -> Self {
        const TRAITS: [fn(&str) -> bool; 11] = [
            |cell| Writing::of_text(cell) == Some(Writing::Latin),
            |cell| Writing::of_text(cell) == Some(Writing::EastAsian),
            |cell| cell.is_ascii(),
            |cell| cell.starts_with(char::is_uppercase),
            |cell| cell.starts_with(char::is_numeric),
            |cell| cell.ends_with(['?', '？']),
            |cell| cell.ends_with(['a', 'i', 'o', 'u']),
            |cell| cell.contains(' '),
            |cell| cell.len() > 25,
            |cell| cell.starts_with("to ") || cell.starts_with("the "),
            |cell| {
                cell.split_once(' ').is_some_and(|(first, _)| first.len() < 5 && is_article(first))
            },
        ];
        let shares = TRAITS.map(|has_trait| share_of(cells, |cell| has_trait(cell)));
        Self { shares: shares.into(), cells: cells.len() }
    }

    /// The most that they differ in any trait, less what chance would give: from 0 to 1.
    pub(super) fn contrast(&self, other: &Self) -> f32 {
        let chance = share(1, self.cells.min(other.cells)).sqrt();
        let differences = self.shares.iter().zip(&other.shares).map(|(a, b)| (a - b).abs());
        differences.fold(chance, f32::max) - chance
    }
}
