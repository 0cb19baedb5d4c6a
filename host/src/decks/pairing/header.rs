//! Weighs whether a row names the columns.

use super::numerals::{is_numbering, is_reference};
use super::roles::is_form_line;
use super::share::share_of;
use crate::decks::cell_text::ExtraColumn;
use crate::decks::extract::Shape;
use crate::decks::heading::{self, Term};
use crate::decks::rows::{Cell, Row};
use crate::decks::script::Writing;

/// How many titles and notes may stand above it.
const DEEPEST: usize = 12;
/// How many rows below it are looked at.
const SAMPLE: usize = 30;

/// With fewer rows below it, a row may look unlike them by chance.
const ENOUGH_FOR_LOOKS: usize = 8;

/// How much speaks for a row being a header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Odds {
    No,
    /// Too little to take it for one, but enough to ask.
    Possibly,
    /// Enough to take it for one, but not without asking.
    Probably,
    Yes,
}

/// The index of the row that is likeliest to be a header, and how likely. `is_there` is what the
/// user has said.
pub(super) fn find(rows: &[Row<'_>], shape: &Shape, is_there: Option<bool>) -> (usize, Odds) {
    if rows.is_empty() || is_there == Some(false) {
        return (0, Odds::No);
    }
    let top = &rows[..rows.len().min(DEEPEST)];
    let is_from_export =
        |row: &Row<'_>| row.filled() > 2 && row.labels().any(ExtraColumn::is_heading);
    if let Some(at) = top.iter().position(is_from_export) {
        return (at, Odds::Yes);
    }
    let is_one_column = rows.iter().take(DEEPEST + SAMPLE).all(|row| row.filled() < 2);
    let is_full = |row: &Row<'_>| (is_one_column || row.filled() >= 2) && !is_form_line(*row);
    let odds_at = |at: usize| {
        let below = rows[at + 1..].iter().filter(|row| is_one_column || row.filled() >= 2);
        let below: Vec<Row<'_>> = below.take(SAMPLE).copied().collect();
        if !could_follow(&top[..at], top[at], &below) {
            Odds::No
        } else if heads_numbering(top[at], &below) {
            Odds::Yes
        } else if is_full(&top[at]) {
            weigh(top[at], &below)
        } else {
            Odds::No
        }
    };
    let found = (0..top.len()).map(|at| (at, odds_at(at))).rev().max_by_key(|&(_, odds)| odds);
    let first_full = top.iter().position(is_full).unwrap_or(0);
    let (at, odds) = found.filter(|&(_, odds)| odds > Odds::No).unwrap_or((first_full, Odds::No));
    match (shape, odds) {
        _ if is_there == Some(true) => (at, Odds::Yes),
        // Markdown has to have a header, so people put their first pair there.
        (Shape::Headed, Odds::No) if is_like_the_next(rows) => (0, Odds::Probably),
        (Shape::Headed, Odds::No) => (0, Odds::Yes),
        (Shape::Headed, _) => (at, Odds::Yes),
        (Shape::Unheaded, Odds::Yes) => (at, Odds::Possibly),
        (Shape::Unheaded, _) => (at, Odds::No),
        _ => (at, odds),
    }
}

/// Whether the first of some `rows` is written as the second is, and has no word of a heading.
fn is_like_the_next(rows: &[Row<'_>]) -> bool {
    let [first, second, ..] = rows else { return false };
    let look = |cell| (Writing::of_text(cell), starts_in_lower_case(cell));
    first.words().map(look).eq(second.words().map(look))
        && first.words().all(|cell| heading::term(cell).is_none())
}

fn starts_in_lower_case(cell: &str) -> bool {
    cell.starts_with(char::is_lowercase)
}

/// Whether the rows `above` are titles and not pairs: narrower, or set off by a blank row.
fn could_follow(above: &[Row<'_>], row: Row<'_>, below: &[Row<'_>]) -> bool {
    let above: Vec<Row<'_>> = above.iter().copied().filter(|&row| !is_form_line(row)).collect();
    let is_set_off = matches!((&above[..], below), ([title], [next, ..])
        if title.number() + 1 < row.number() && row.number() + 1 == next.number());
    is_set_off || above.iter().all(|title| title.filled() < row.filled())
}

fn term_at(row: Row<'_>, column: usize) -> Option<Term> {
    match row.cell(column) {
        Cell::Text(text) if !heading::is_numbered_lesson(text) => heading::term(text),
        _ => None,
    }
}

/// Goes by the words that headings have, and by how a row differs from those `below`.
fn weigh(row: Row<'_>, below: &[Row<'_>]) -> Odds {
    let terms_in = |row: Row<'_>| -> Vec<Term> {
        (0..row.len()).filter_map(|column| term_at(row, column)).collect()
    };
    let (terms, needed) = (terms_in(row), row.filled().min(2));
    // In a list of languages, or of words such as "question", every row would pass for a header.
    let is_like_it = |other: &&Row<'_>| terms_in(**other).len() >= needed;
    if below.iter().take(3).filter(is_like_it).count() >= below.len().clamp(1, 2) {
        return Odds::No;
    }
    if counts_with(row, below) || row.words().next().is_some_and(heading::is_numbered_lesson) {
        return Odds::No;
    }
    let unlike = (0..row.len()).filter(|&column| stands_out(row, column, below)).count();
    let is_above_numbers =
        row.filled() >= 2 && (0..row.len()).any(|column| heads_numbers(row, column, below));
    let is_as_wide = below.first().is_some_and(|next| row.filled() + 1 >= next.filled());
    let is_all_unlike = unlike == row.filled() && row.filled() >= 2 && is_as_wide;
    // So would the first of a list of words such as "sentence", each beside its translation.
    let has_a_term = |other: &&Row<'_>| !terms_in(**other).is_empty();
    if terms.len() < needed && below.iter().take(3).filter(has_a_term).count() >= 2 {
        return Odds::No;
    }
    match terms[..] {
        // "no, no", "page, Seite" and "Deutsch, German" are a word and its translation.
        [a, b] if row.filled() == 2 && a == b => match a {
            Term::Language(_) | Term::Bookkeeping | Term::Lesson => Odds::No,
            _ if row.label(0).eq_ignore_ascii_case(row.label(1)) => Odds::No,
            _ if unlike > 0 || row.words().all(|cell| heading::term(cell) != Some(Term::Word)) => {
                Odds::Yes
            }
            _ => Odds::Probably,
        },
        _ if terms.len() >= needed => Odds::Yes,
        [_, ..] if is_all_unlike || unlike >= 2 => Odds::Yes,
        [one] if unlike > 0 && one.names_a_side() => Odds::Probably,
        // "en" and "de" are also words.
        [Term::Language(_)] if row.words().all(|cell| cell.len() > 3) => Odds::Possibly,
        [_] if is_above_numbers => Odds::Yes,
        [] if (is_all_unlike || is_above_numbers) && below.len() >= ENOUGH_FOR_LOOKS => {
            Odds::Probably
        }
        [] if is_all_unlike => Odds::Possibly,
        [_] if row.filled() >= 2 && row.words().all(has_a_side_s_name) => Odds::Probably,
        _ => Odds::No,
    }
}

/// Whether it has the number before that of the row `below` it, and so is one of the list.
fn counts_with(row: Row<'_>, below: &[Row<'_>]) -> bool {
    let number = |row: Row<'_>| row.words().next()?.parse::<u32>().ok();
    number(row)
        .zip(below.first().and_then(|&next| number(next)))
        .is_some_and(|(own, next)| own < next)
}

fn heads_numbers(row: Row<'_>, column: usize, below: &[Row<'_>]) -> bool {
    let is_number = |row: &Row<'_>| row.label(column).parse::<f64>().is_ok_and(f64::is_finite);
    let has_only_words = row.has(column) && !row.label(column).contains(char::is_numeric);
    has_only_words && below.len() >= 2 && below.iter().all(is_number)
}

/// Such as "My English words".
fn has_a_side_s_name(cell: &str) -> bool {
    heading::term_in_header(cell).is_some_and(Term::names_a_side)
        && !cell.ends_with(['?', '.', '!'])
        && cell.split(' ').count() <= 3
}

/// Whether a cell differs from nearly all of those `below` it: in its capital, in its writing, or in
/// not being a number.
fn stands_out(row: Row<'_>, column: usize, below: &[Row<'_>]) -> bool {
    const FEWEST: usize = 3;
    let cell = row.label(column);
    let others = below.iter().map(|row| row.label(column)).filter(|other| !other.is_empty());
    let others: Vec<&str> = others.collect();
    let are_all = |passes: &dyn Fn(&str) -> bool| share_of(&others, |other| passes(other)) >= 0.95;
    let writing = Writing::of_text(cell);
    let usual = others.get(others.len() / 2).and_then(|other| Writing::of_text(other));
    let is_short = writing.is_some() && cell.split(' ').count() <= 3;
    is_short
        && others.len() >= FEWEST
        && (cell.starts_with(char::is_uppercase) && are_all(&starts_in_lower_case)
            || usual != writing && are_all(&|other| Writing::of_text(other) == usual))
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
