//! What one column seems to hold, going by its own cells and by those beside them.

use hashbrown::HashSet;
use parlour_core::deck::FaceKind;

use super::likeness::{self, Style};
use super::numerals::{is_numbering, is_reference};
use super::pronunciation;
use super::share::{share, share_of};
use crate::decks::MediaKind;
use crate::decks::heading::{self, Term};
use crate::decks::rows::{Cell, Row};
use crate::decks::script::{Writing, is_han};

/// What the cells of a column are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contents {
    Words,
    Pictures,
    Sounds,
    /// How the words of another column are said.
    Pronunciations,
    /// The words of an earlier column in another form, such as the plural.
    Forms,
    /// Sentences with the words of another column in them.
    Examples,
    /// Numbers, or short references such as `A.1`.
    Numbers,
    /// A few values over and over, such as topics.
    Categories,
    /// 1, 2, 3.
    Numbering,
    Articles,
    /// Parts of speech, genders or endings.
    Grammar,
    /// Addresses and ids, which nobody reads.
    Codes,
    Nothing,
}

/// A column of a sample of rows.
pub(super) struct Column<'a> {
    /// The cells that have words.
    pub(super) cells: Vec<&'a str>,
    /// How many cells have anything.
    pub(super) filled: usize,
    pub(super) contents: Contents,
    /// What its heading or the format says of it.
    pub(super) term: Option<Term>,
    /// What most of its cells are written in.
    pub(super) writing: Option<Writing>,
    pub(super) is_hidden: bool,
}

impl<'a> Column<'a> {
    pub(super) fn of(sample: &[Row<'a>], column: usize, term: Option<Term>) -> Self {
        let all: Vec<Cell<'_>> =
            sample.iter().filter(|row| row.has(column)).map(|row| row.cell(column)).collect();
        let labels = sample.iter().map(|row| row.label(column));
        let cells: Vec<&str> = labels.filter(|cell| !cell.is_empty()).collect();
        let contents = if all.is_empty() {
            Contents::Nothing
        } else if share_of(
            &all,
            |cell| matches!(cell, Cell::Face(face) if face.kind() == FaceKind::Sound),
        ) > 0.5
        {
            Contents::Sounds
        } else if share_of(&all, |cell| !matches!(cell, Cell::Text(_))) > 0.5 {
            Contents::Pictures
        } else {
            contents_of(&cells, term)
        };
        let writing = commonest_writing(&cells);
        Self { cells, filled: all.len(), contents, term, writing, is_hidden: false }
    }

    pub(super) fn style(&self) -> Style {
        Style::of(&self.cells)
    }

    pub(super) fn share(&self, passes: impl Fn(&str) -> bool) -> f32 {
        share_of(&self.cells, |cell| passes(cell))
    }

    /// Whether it has words that nothing says are for something other than a side.
    pub(super) fn has_plain_words(&self) -> bool {
        let could_be_side = |term: Term| term.names_a_side() || term == Term::Other;
        self.contents == Contents::Words && self.term.is_none_or(could_be_side) && !self.is_hidden
    }
}

fn contents_of(cells: &[&str], term: Option<Term>) -> Contents {
    let are_most = |passes: fn(&str) -> bool| is_so_of_most(cells, passes);
    // Parts of speech are named in more ways than can be listed.
    let is_grammar = cells.len() >= 2
        && share_of(cells, |cell| is_ending(cell) || heading::is_grammar(cell)) > 0.6;
    let could_be_articles =
        !matches!(term, Some(Term::Bookkeeping | Term::Lesson | Term::Tags | Term::Key));
    if is_numbering(cells.iter().copied()) {
        Contents::Numbering
    } else if could_be_articles && are_most(is_an_article) && has_repeats(cells) {
        Contents::Articles
    } else if is_grammar && !is_side(term) {
        Contents::Grammar
    } else if is_a_few_values(cells) {
        Contents::Categories
    } else if is_side(term) {
        Contents::Words
    } else if are_most(|cell| is_reference(cell) || is_figures(cell)) {
        Contents::Numbers
    } else if are_most(is_code) {
        Contents::Codes
    } else if share_of(cells, |cell| pronunciation::is_phonetic(cell)) >= 0.6 {
        Contents::Pronunciations
    } else {
        Contents::Words
    }
}

fn is_side(term: Option<Term>) -> bool {
    term.is_some_and(Term::names_a_side)
}

/// Stops at the first cells that settle it, since some tests are slow.
fn is_so_of_most(cells: &[&str], passes: fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| !passes(cell)).nth(cells.len() / 5).is_none()
}

/// "A" alone is likelier to be a grade, or a quiz's key.
fn is_an_article(cell: &str) -> bool {
    cell.len() <= 9 && cell != "A" && heading::is_article(cell)
}

/// "-ae", "¨-er", or a dash for none.
fn is_ending(cell: &str) -> bool {
    cell.starts_with(['-', '–', '¨', '"', '~'])
        && cell.len() < 9
        && !cell.contains(char::is_numeric)
        && !cell.ends_with('"')
}

fn is_figures(cell: &str) -> bool {
    cell.contains(char::is_numeric)
        && cell.chars().all(|c| c.is_numeric() || " .,:;|%-/".contains(c))
}

fn is_code(cell: &str) -> bool {
    let is_address = cell.starts_with("http://") || cell.starts_with("https://");
    // Anki's ids are ten characters of any kind.
    let is_jumble = cell.len() == 10
        && cell.is_ascii()
        && !cell.contains(' ')
        && cell[1..].contains(|c: char| c.is_ascii_uppercase())
        && cell.contains(|c: char| !c.is_ascii_alphabetic());
    is_address
        || is_jumble
        || MediaKind::is_named_by(cell)
        || !cell.contains(|c: char| c.is_alphanumeric() || !c.is_ascii())
}

fn distinct(cells: &[&str]) -> usize {
    cells.iter().collect::<HashSet<_>>().len()
}

/// A list of articles to learn has each once, unless it is very short.
fn has_repeats(cells: &[&str]) -> bool {
    distinct(cells) < cells.len() || cells.len() <= 3
}

fn is_a_few_values(cells: &[&str]) -> bool {
    let runs = cells.chunk_by(|a, b| a == b).count();
    match distinct(cells) {
        1 => cells.len() >= 3,
        // The topics of a short list give themselves away by coming in runs.
        distinct => 8 * distinct <= cells.len() || runs == distinct && 2 * runs <= cells.len(),
    }
}

fn commonest_writing(cells: &[&str]) -> Option<Writing> {
    let mut counts: Vec<(Writing, usize)> = Vec::new();
    for writing in cells.iter().filter_map(|cell| Writing::of_text(cell)) {
        match counts.iter_mut().find(|(known, _)| *known == writing) {
            Some((_, count)) => *count += 1,
            None => counts.push((writing, 1)),
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(writing, _)| writing)
}

/// Finds the columns of words that only say more about the words of another.
pub(super) fn relate(columns: &mut [Column<'_>], sample: &[Row<'_>]) {
    /// The words that a table is about are in one of its first columns.
    const LEADING: usize = 3;
    /// How many columns and rows are compared.
    const COMPARED: usize = 40;
    let wordy = |columns: &[Column<'_>]| -> Vec<usize> {
        (0..columns.len()).filter(|&at| columns[at].has_plain_words()).take(COMPARED).collect()
    };
    let in_rows = |a: usize, b: usize| -> Vec<[&str; 2]> {
        let both = sample.iter().map(|row| [row.label(a), row.label(b)]);
        both.filter(|two| !two.contains(&"")).take(COMPARED).collect()
    };
    // With only two columns there is nothing to choose, and "to go, went" is as good as any pair.
    if columns.iter().filter(|column| column.filled > 0).count() <= 2 {
        return;
    }
    for other in wordy(columns) {
        if matches!(columns[other].term, Some(Term::Language(_) | Term::Meaning)) {
            continue;
        }
        for word in wordy(columns).into_iter().filter(|&word| word != other).take(LEADING) {
            let cells = in_rows(word, other);
            let related = relation(&columns[word], &columns[other], &cells, word < other);
            if let Some(contents) = related {
                columns[other].contents = contents;
                break;
            }
        }
    }
    if let Some(column) = transcription(columns, &wordy(columns), in_rows) {
        columns[column].contents = Contents::Pronunciations;
    }
}

/// What the `other` column is to the one with the `word`, given their `cells` row by row.
fn relation(
    word: &Column<'_>,
    other: &Column<'_>,
    cells: &[[&str; 2]],
    is_word_first: bool,
) -> Option<Contents> {
    let is_latin = other.writing == Some(Writing::Latin);
    let has_characters = word.share(|cell| cell.contains(is_han)) >= 0.3;
    let is_kana = has_characters && other.share(pronunciation::is_all_kana) >= 0.8;
    let is_romanised = word.writing == Some(Writing::EastAsian)
        && is_latin
        && other.share(pronunciation::is_in_open_syllables)
            >= if other.share(pronunciation::has_tones) >= 0.7 { 0.7 } else { 0.95 };
    // Of two forms the shorter is the word, and of two that are as long, the first.
    let is_word_plainer = || {
        if is_word_first {
            return share_of(cells, |[a, b]| likeness::is_shorter(a, b)) < 0.5;
        }
        share_of(cells, |[a, b]| likeness::is_shorter(b, a)) >= 0.5
    };
    if is_kana || is_romanised {
        Some(Contents::Pronunciations)
    } else if share_of(cells, |[a, b]| likeness::is_form_of(a, b)) >= 0.6 {
        is_word_plainer().then_some(Contents::Forms)
    } else if share_of(cells, |[a, b]| likeness::is_example_of(a, b)) >= 0.6 {
        Some(Contents::Examples)
    } else {
        None
    }
}

/// Of two columns or more in Latin letters beside one in others, the one that spells its words out.
fn transcription<'a>(
    columns: &[Column<'_>],
    wordy: &[usize],
    in_rows: impl Fn(usize, usize) -> Vec<[&'a str; 2]>,
) -> Option<usize> {
    let (latin, others): (Vec<usize>, Vec<usize>) =
        wordy.iter().partition(|&&column| columns[column].writing == Some(Writing::Latin));
    // Chinese and Japanese are known by their syllables instead, and a transcription follows its word.
    let word =
        *others.first().filter(|&&word| columns[word].writing != Some(Writing::EastAsian))?;
    let closeness = |column| likeness::length_correlation(&in_rows(word, column));
    let mut by_closeness: Vec<(f32, usize)> =
        latin.into_iter().map(|column| (closeness(column), column)).collect();
    by_closeness.sort_by(|a, b| b.0.total_cmp(&a.0));
    let [(best, column), (next, _), ..] = by_closeness[..] else { return None };
    // A few rows can go together by chance.
    let is_close = best >= 0.7 + share(1, columns[word].filled).min(0.25);
    let stands_out = 1.0 - next >= 2.0 * (1.0 - best);
    (is_close && stands_out && column > word && !is_side(columns[column].term)).then_some(column)
}
