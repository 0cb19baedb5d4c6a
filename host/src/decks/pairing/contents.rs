//! Guesses which two columns are the sides, by what each seems to hold.

use hashbrown::HashSet;

use super::body::Body;
use super::numerals::{is_numbering, is_reference, is_sum_with_answer};
use super::vocabulary::{Term, term};
use crate::decks::rows::Row;

/// How many rows are judged.
const SAMPLE: usize = 1000;

/// What a column seems to hold, from the likeliest to be a side to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Contents {
    Words,
    /// Numbers or ids.
    References,
    /// Words under a heading such as "notes".
    Asides,
    /// A few values over and over, such as a topic or a part of speech.
    Categories,
    /// 1, 2, 3.
    Numbering,
    /// Words under a heading such as "lesson".
    Headings,
    NearlyEmpty,
    /// Empty, or said by its name or by the file to be for keeping track.
    NoSide,
}

/// The two best columns, in their own order.
pub(super) fn likeliest(body: &Body<'_>) -> [usize; 2] {
    let spread = body.rows.len().div_ceil(SAMPLE).max(1);
    let sample: Vec<Row<'_>> = body.rows.iter().copied().step_by(spread).collect();
    let columns: Vec<Vec<&str>> =
        (0..body.width()).map(|column| filled(&sample, column).collect()).collect();
    let fullest = columns.iter().map(Vec::len).max().unwrap_or(0);
    let contents: Vec<Contents> = columns
        .iter()
        .enumerate()
        .map(|(column, cells)| judge(body, column, cells, fullest))
        .collect();

    let mut ranked: Vec<usize> =
        (0..contents.len()).filter(|&column| contents[column] != Contents::NoSide).collect();
    if let Some(sides) =
        ranked.array_windows().copied().find(|&two| has_sums(&sample, two, &contents))
    {
        return sides;
    }
    ranked.sort_by_key(|&column| contents[column]);
    match ranked[..] {
        [] => [0, contents.len().clamp(1, 2) - 1],
        [only] => [only, only],
        [first, second, ..] => [first.min(second), first.max(second)],
    }
}

fn filled<'a>(rows: &[Row<'a>], column: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().map(move |row| row.label(column)).filter(|cell| !cell.is_empty())
}

/// Whether two neighbours are sums and their answers, which would otherwise be mere numbers.
fn has_sums(sample: &[Row<'_>], [left, right]: [usize; 2], contents: &[Contents]) -> bool {
    let is_mostly = |sums: usize, answers: usize| {
        let is_sum = |row: &&Row<'_>| is_sum_with_answer(row.label(sums), row.label(answers));
        2 * sample.iter().filter(is_sum).count() > sample.len()
    };
    let could_be_answers = contents[left] == Contents::References;
    is_mostly(left, right) || could_be_answers && is_mostly(right, left)
}

/// `cells` are the column's filled ones in the sample, and `fullest` is the most that any has.
fn judge(body: &Body<'_>, column: usize, cells: &[&str], fullest: usize) -> Contents {
    let name = body.names.get(column).map(String::as_str);
    let term = name.and_then(term);
    let is_counting = is_numbering(filled(&body.rows[..body.rows.len().min(SAMPLE)], column));
    let is_mostly_references =
        10 * cells.iter().filter(|cell| is_reference(cell)).count() >= 8 * cells.len();
    let contents = match term {
        _ if cells.is_empty() || body.not_sides.contains(&column) => Contents::NoSide,
        _ if is_counting && name == Some("") => Contents::NoSide,
        // One stray cell beside a list is a note, and not the other side of everything.
        None if cells.len() == 1 && fullest > 3 => Contents::NoSide,
        _ if 3 * cells.len() <= fullest => Contents::NearlyEmpty,
        _ if is_counting => Contents::Numbering,
        _ if is_a_few_values(cells) => Contents::Categories,
        Some(Term::Language | Term::Role) => Contents::Words,
        _ if is_mostly_references => Contents::References,
        _ => Contents::Words,
    };
    match (term, contents) {
        (Some(Term::Bookkeeping), Contents::Words) => Contents::Headings,
        (Some(Term::Aside), Contents::Words) => Contents::Asides,
        (Some(Term::Bookkeeping), _) => Contents::NoSide,
        _ => contents,
    }
}

fn is_a_few_values(cells: &[&str]) -> bool {
    // Articles and genders give themselves away even in a short list.
    let is_terse = cells.iter().all(|cell| cell.len() <= 3 && cell.contains(char::is_alphabetic));
    match cells.iter().collect::<HashSet<_>>().len() {
        1 => cells.len() >= 3,
        2..=3 if is_terse => cells.len() > 3,
        distinct => distinct <= 30 && 8 * distinct <= cells.len(),
    }
}
