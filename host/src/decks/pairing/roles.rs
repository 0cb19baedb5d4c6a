//! Tells the rows that are meant as pairs from the headings and other furniture among them.

use super::share::share;
use crate::decks::heading::{self, Term};
use crate::decks::rows::{Cell, Row};

/// What a row is there for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// To be a pair, even if something is missing.
    Pair,
    /// To name the columns, for the first time or again.
    Header,
    /// It stands above the header.
    Title,
    /// To name the lesson that follows.
    Heading,
    /// To be filled in, as "Name: ____" is.
    Form,
}

/// The role of each of some `rows`, of which the one at `header` names the columns.
pub(super) fn of(rows: &[Row<'_>], header: Option<usize>) -> Vec<Role> {
    let first = header.map_or(0, |at| at + 1);
    let names = header.map(|at| rows[at]).filter(|row| row.filled() >= 2);
    let mut roles: Vec<Role> = (0..rows.len())
        .map(|at| match rows[at] {
            row if Some(at) == header => {
                if row.filled() < 2 && names_a_lesson(row) {
                    Role::Heading
                } else {
                    Role::Header
                }
            }
            row if is_form_line(row) => Role::Form,
            _ if at < first => Role::Title,
            row if names.is_some_and(|names| row.words().eq(names.words())) => Role::Header,
            _ => Role::Pair,
        })
        .collect();
    let habits = Habits::of(&rows[first..]);
    // From the end, since only what has pairs below it can be their heading.
    let mut is_followed = false;
    for at in (first..rows.len()).rev() {
        let (row, next) = (rows[at], roles.get(at + 1).copied());
        if roles[at] != Role::Pair {
            continue;
        }
        let is_apart = at > 0 && rows[at - 1].number() + 1 < row.number();
        if is_followed && habits.is_heading(row, at == first, is_apart, next) {
            roles[at] = Role::Heading;
            // Lessons may each have their own header, as they would have in separate files.
            if rows.get(at + 1).is_some_and(|&next| is_all_terms(next)) {
                roles[at + 1] = Role::Header;
            }
        } else {
            is_followed = row.filled() >= 2 || habits.is_one_column;
        }
    }
    roles
}

/// How the rows of a table look as a rule, which is what a heading stands out from.
#[expect(clippy::struct_excessive_bools, reason = "each is a habit of its own")]
struct Habits {
    is_one_column: bool,
    /// Whether there is a blank row between most rows.
    is_spaced_out: bool,
    is_in_capitals: bool,
    has_capital_initials: bool,
    /// Whether the first cells have numbers, as a heading might.
    has_numbers: bool,
    /// Whether the first cells are the names of lessons.
    has_lesson_names: bool,
    /// Whether the first row is alone in its cell, which makes the others like it headings too.
    opens_with_heading: bool,
}

impl Habits {
    fn of(rows: &[Row<'_>]) -> Self {
        const SAMPLE: usize = 60;
        let top = &rows[..rows.len().min(SAMPLE)];
        let is_one_column = top.iter().all(|row| row.filled() < 2);
        let usual = top.iter().filter(|row| is_one_column || row.filled() >= 2);
        let firsts: Vec<&str> = usual.filter_map(|row| row.words().next()).collect();
        let is_usual = |passes: fn(&str) -> bool| {
            2 * firsts.iter().filter(|cell| passes(cell)).count() > firsts.len()
        };
        let gaps = top.array_windows().filter(|[a, b]| a.number() + 1 < b.number()).count();
        Self {
            is_one_column,
            is_spaced_out: share(gaps, top.len()) > 0.6,
            is_in_capitals: is_usual(is_in_capitals),
            has_capital_initials: is_usual(|cell| cell.starts_with(char::is_uppercase)),
            has_numbers: is_usual(ends_in_number),
            has_lesson_names: is_usual(heading::is_numbered_lesson),
            opens_with_heading: top.first().is_some_and(|row| row.filled() < 2),
        }
    }

    /// `is_apart` is whether a blank row comes before it, and `next` is the role of the one after.
    fn is_heading(&self, row: Row<'_>, is_first: bool, is_apart: bool, next: Option<Role>) -> bool {
        const LONGEST: usize = 120;
        let Some(text) = row.words().next().filter(|text| text.len() <= LONGEST) else {
            return false;
        };
        if row.filled() >= 2 {
            // The separator may have cut "Unit 3: Food" in two.
            let could_be = row.filled() == 2 && ends_in_number(text) && !self.has_lesson_names;
            return could_be && (is_first || is_apart || !self.has_numbers) && names_a_lesson(row);
        }
        let is_marked = text.ends_with([':', '：'])
            || is_decorated(text)
            || !self.has_lesson_names && heading::is_numbered_lesson(text);
        if self.is_one_column || !is_text(row) {
            return is_marked;
        }
        let has_capital = text.starts_with(char::is_uppercase);
        let is_like_the_first = self.opens_with_heading
            && next != Some(Role::Heading)
            && (is_first
                || has_capital && !self.has_capital_initials
                || row.width() == 1 && has_capital);
        is_marked
            || is_like_the_first
            || next == Some(Role::Header)
            || is_apart && !self.is_spaced_out
            || is_in_capitals(text) && !self.is_in_capitals
            || ends_in_number(text) && !self.has_numbers
    }
}

fn names_a_lesson(row: Row<'_>) -> bool {
    row.words().next().is_some_and(heading::is_numbered_lesson)
}

/// Whether its one cell has letters, and is not a picture or a sound.
fn is_text(row: Row<'_>) -> bool {
    (0..row.len()).all(|column| matches!(row.cell(column), Cell::Text(_)))
        && row.words().any(|cell| cell.contains(char::is_alphabetic))
}

fn is_all_terms(row: Row<'_>) -> bool {
    let terms: Option<Vec<Term>> = row.words().map(heading::term).collect();
    terms.is_some_and(|terms| {
        terms.len() >= 2 && terms[0] != terms[1] && terms.iter().any(|term| term.names_a_side())
    })
}

fn is_in_capitals(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.chars().filter(|c| c.is_uppercase()).count() >= 4
}

/// "Group 3", and not "MP3".
fn ends_in_number(text: &str) -> bool {
    text.ends_with(char::is_numeric)
        && text.trim_end_matches(char::is_numeric).ends_with([' ', '.'])
}

const DECORATION: [char; 10] = ['=', '-', '*', '#', '~', '_', '[', ']', '【', '】'];

/// "== Food ==", or "[Food]".
fn is_decorated(text: &str) -> bool {
    let is_hashed = text.starts_with('#') && text[1..].starts_with(char::is_alphabetic);
    text.contains(char::is_alphabetic)
        && (is_hashed || text.starts_with(DECORATION) && text.ends_with(DECORATION))
}

/// The name that a heading gives to its lesson.
pub(super) fn lesson_in(row: Row<'_>) -> String {
    let text = row.words().collect::<Vec<_>>().join(": ");
    text.trim_matches(|c| DECORATION.contains(&c) || matches!(c, ' ' | ':' | '：')).into()
}

/// Whether it asks for a pupil's name or the date, and leaves room for the answer.
pub(super) fn is_form_line(row: Row<'_>) -> bool {
    let is_blank = |cell: &str| ["___", "....", "……"].iter().any(|blank| cell.contains(blank));
    let is_prompt = |cell: &str| cell.ends_with([':', '：']);
    let leaves_room =
        |cell: &str| cell.ends_with(['_', '.', '…']) && is_blank(cell) || is_prompt(cell);
    let Some(first) = row.words().next().filter(|_| row.words().any(leaves_room)) else {
        return false;
    };
    let mut words = first.split(|c: char| !c.is_alphabetic()).take(3);
    let is_labelled = words.any(heading::is_form_label) && !first.contains('?');
    let label_ends = first.find([':', '：', '_', '.', '…']).unwrap_or(first.len());
    is_labelled && first[..label_ends].split(' ').filter(|word| !word.is_empty()).count() <= 2
}
