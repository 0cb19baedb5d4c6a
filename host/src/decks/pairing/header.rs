//! Finds the row that names the columns, if one does.

use super::numerals::{is_numbering, is_reference};
use super::vocabulary::{Term, term};
use crate::decks::rows::{Cell, Row};

/// How many titles and notes may stand above it.
const DEEPEST: usize = 12;
/// How many rows below it are looked at.
const SAMPLE: usize = 30;

/// Its index. `is_there` is what the user has said.
pub(super) fn find(rows: &[Row<'_>], is_there: Option<bool>) -> Option<usize> {
    if is_there == Some(false) {
        return None;
    }
    let top = &rows[..rows.len().min(DEEPEST)];
    let is_one_column = rows.iter().take(DEEPEST + SAMPLE).all(|row| row.filled() < 2);
    let is_full = |row: &Row<'_>| is_one_column || row.filled() >= 2;
    let found = (0..top.len()).find(|&at| {
        let below = &rows[at + 1..rows.len().min(at + 1 + SAMPLE)];
        could_follow(&top[..at], top[at], below)
            && (is_full(&top[at]) && names_columns(top[at], below)
                || heads_numbering(top[at], below))
    });
    let told = || {
        top.iter()
            .position(is_full)
            .or((!rows.is_empty()).then_some(0))
            .filter(|_| is_there == Some(true))
    };
    found.or_else(told)
}

/// Whether the rows `above` are titles and not pairs: narrower, or set off by a blank row.
fn could_follow(above: &[Row<'_>], row: Row<'_>, below: &[Row<'_>]) -> bool {
    let is_set_off = matches!((above, below), ([title], [next, ..])
        if title.number() + 1 < row.number() && row.number() + 1 == next.number());
    is_set_off || above.iter().all(|title| title.filled() < row.filled())
}

/// Two known headings are enough, since a wide table has many of its own.
fn names_columns(row: Row<'_>, below: &[Row<'_>]) -> bool {
    let term_at = |row: Row<'_>, column| match row.cell(column) {
        Cell::Text(text) => term(text),
        Cell::Face(_) | Cell::Absent(_) => None,
    };
    let terms: Vec<Term> = (0..row.len()).filter_map(|column| term_at(row, column)).collect();
    // "no, no" and "page, Seite" are pairs.
    let is_one_word = row.len() == 2
        && (row.label(0).eq_ignore_ascii_case(row.label(1)) || terms == [Term::Bookkeeping; 2]);
    // In a list of languages, every row would pass for a header.
    let is_language = |row: &&Row<'_>| term_at(**row, 0) == Some(Term::Language);
    let is_about_languages = is_language(&&row)
        && below.iter().take(3).filter(is_language).count() >= below.len().clamp(1, 2);
    terms.len() >= row.filled().min(2) && !is_one_word && !is_about_languages
}

/// Whether it has words or a blank above a column that counts the rows, or the lessons.
fn heads_numbering(row: Row<'_>, below: &[Row<'_>]) -> bool {
    let width = below.iter().map(|row| row.filled()).max().unwrap_or(0);
    let first_used =
        below.iter().filter_map(|row| row.labels().position(|cell| !cell.is_empty())).min();
    let heads = |column: usize| {
        let cells = || below.iter().map(|row| row.label(column));
        let is_first = Some(column) == first_used;
        let has_lessons = is_first
            && width >= 3
            && below.len() >= 3
            && !row.label(column).is_empty()
            && cells().all(is_reference);
        !row.label(column).contains(char::is_numeric)
            && (is_numbering(cells()) && (is_first || width >= 3) || has_lessons)
    };
    // A title is not a header, though it too stands above the numbers.
    let is_wide_enough = row.filled() + 1 >= width
        && (row.filled() >= 2 || row.label(first_used.unwrap_or(0)).is_empty());
    is_wide_enough && (0..row.len()).any(heads)
}
