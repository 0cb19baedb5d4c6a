//! Tells the rows that are meant as pairs from the headings and other furniture among them.

use super::share::share;
use crate::decks::heading::{self, Term};
use crate::decks::rows::{Cell, Row};

/// How many rows above the first pair are taken for titles, however they look.
const MOST_TITLES: usize = 3;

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
    /// It stands by itself below the pairs, as a total or a greeting does.
    Footer,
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
    let data: Vec<usize> = (first..rows.len()).filter(|&at| roles[at] == Role::Pair).collect();
    let habits = Habits::of(data.iter().map(|&at| rows[at]));
    let is_apart = |at: usize| at > 0 && rows[at - 1].number() + 1 < rows[at].number();
    let first_pair = data.iter().copied().find(|&at| rows[at].filled() >= 2).unwrap_or(first);
    // A total at the foot is a full row too, and no pair.
    let is_pair = |&&at: &&usize| {
        habits.is_one_column
            || rows[at].filled() >= 2 && !(is_apart(at) && habits.is_footer(rows[at]))
    };
    let last_pair = data.iter().rfind(is_pair).copied().unwrap_or(0);
    // From the end, since a row's role may go by that of the next.
    for &at in data.iter().rev() {
        let (row, next) = (rows[at], roles.get(at + 1).copied());
        let is_above_pairs = at < first_pair.min(data[0] + MOST_TITLES) || at == data[0];
        let around = Surroundings { is_above_pairs, is_apart: is_apart(at), next };
        if at < last_pair && habits.is_heading(row, around) {
            roles[at] = Role::Heading;
            // Lessons may each have their own header, as they would have in separate files.
            if rows.get(at + 1).is_some_and(|&next| is_all_terms(next)) {
                roles[at + 1] = Role::Header;
            }
        } else if at > last_pair && around.is_apart && habits.is_footer(row) {
            roles[at] = Role::Footer;
        }
    }
    if let Some(end) = (1..rows.len().min(5)).find(|&at| is_apart(at))
        && habits.is_filled_in_form(&rows[..end])
    {
        roles[..end].fill(Role::Form);
    }
    roles
}

/// Where a row stands among the others.
#[derive(Clone, Copy)]
struct Surroundings {
    /// Whether no pair comes before it.
    is_above_pairs: bool,
    /// Whether a blank row does.
    is_apart: bool,
    next: Option<Role>,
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
    /// Whether any cell but the last row's is a number.
    has_figures: bool,
    /// Whether the first cells are the names of lessons.
    has_lesson_names: bool,
    /// Whether the first row is alone in its cell, which makes the others like it headings too.
    opens_with_heading: bool,
    /// The last column in which a full row's words begin.
    first_column: usize,
}

impl Habits {
    fn of<'a>(rows: impl Iterator<Item = Row<'a>>) -> Self {
        const SAMPLE: usize = 60;
        let top: Vec<Row<'_>> = rows.take(SAMPLE).collect();
        let is_one_column = top.iter().all(|row| row.filled() < 2);
        let usual = top.iter().filter(|row| is_one_column || row.filled() >= 2);
        let first_column = usual.clone().filter_map(|&row| first_word_at(row)).max().unwrap_or(0);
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
            has_figures: top.iter().rev().skip(1).any(|&row| has_a_figure(row)),
            has_lesson_names: is_usual(heading::is_numbered_lesson),
            opens_with_heading: top.first().is_some_and(|row| row.filled() < 2),
            first_column,
        }
    }

    fn is_footer(&self, row: Row<'_>) -> bool {
        let stands_out = row.filled() < 2 || has_a_figure(row) && !self.has_figures;
        stands_out && !self.is_one_column && !self.is_spaced_out && is_text(row)
    }

    /// Whether the first few `rows` are such as "Class: 7B" and "Date: 12 March".
    fn is_filled_in_form(&self, rows: &[Row<'_>]) -> bool {
        let is_label = |cell: &str| {
            cell.starts_with(char::is_uppercase)
                && heading::is_form_label(cell.trim_end_matches(':'))
        };
        let labelled = rows.iter().filter(|row| row.words().next().is_some_and(is_label)).count();
        2 * labelled >= rows.len()
            && !self.has_capital_initials
            && !self.is_spaced_out
            && !rows.iter().any(|&row| is_all_terms(row))
    }

    fn is_heading(&self, row: Row<'_>, around: Surroundings) -> bool {
        const LONGEST: usize = 120;
        let Surroundings { is_above_pairs, is_apart, next } = around;
        let Some(text) = row.words().next().filter(|text| text.len() <= LONGEST) else {
            return false;
        };
        if row.filled() >= 2 {
            // The separator may have cut "Unit 3: Food" in two.
            let could_be = row.filled() == 2 && ends_in_number(text) && !self.has_lesson_names;
            let is_set_off = is_above_pairs || is_apart && !self.is_spaced_out;
            // Or it may be in both languages.
            let is_shouted = is_set_off && !self.is_in_capitals && row.words().all(is_in_capitals);
            return is_shouted
                || could_be && (is_set_off || !self.has_numbers) && names_a_lesson(row);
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
            && has_capital
            && (!self.has_capital_initials || row.width() == 1);
        is_marked
            || is_above_pairs
            || is_like_the_first
            || next == Some(Role::Header)
            // Further right, it is a meaning whose word is missing.
            || is_apart && !self.is_spaced_out && first_word_at(row) <= Some(self.first_column)
            || is_in_capitals(text) && !self.is_in_capitals
            || ends_in_number(text) && !self.has_numbers
    }
}

/// The first column that has letters in it.
fn first_word_at(row: Row<'_>) -> Option<usize> {
    let is_word = |cell| matches!(cell, Cell::Text(text) if text.contains(char::is_alphabetic));
    (0..row.len()).find(|&column| is_word(row.cell(column)))
}

fn has_a_figure(row: Row<'_>) -> bool {
    row.words().any(|cell| cell.parse::<u32>().is_ok())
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

/// `== Food ==`, or `[Food]`.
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
    const BLANKS: [&str; 3] = ["___", "....", "……"];
    let is_blank = |text: &str| BLANKS.iter().any(|blank| text.trim_start().starts_with(blank));
    // Every row comes here, and hardly any has a colon or a blank.
    let Some(first) = row
        .words()
        .next()
        .filter(|_| row.words().any(|cell| cell.contains([':', '：', '_', '.', '…'])))
    else {
        return false;
    };
    let has_room_after_colon =
        |cell: &str| cell.split_once([':', '：']).is_some_and(|(_, rest)| is_blank(rest));
    let (label, rest) =
        first.split_at(first.find([':', '：', '_', '.', '…']).unwrap_or(first.len()));
    let is_labelled = label.split_whitespace().count() <= 2
        && label.split_whitespace().any(heading::is_form_label);
    let leaves_room = match rest {
        ":" | "：" => row.words().skip(1).all(|cell| is_blank(cell) || cell.contains([':', '：'])),
        "" => row.words().nth(1).is_some_and(is_blank),
        _ => {
            has_room_after_colon(first)
                || is_blank(rest)
                    && label.split_whitespace().count() == 1
                    && (row.filled() == 1 || first.ends_with(['_', '…']))
        }
    };
    is_labelled && leaves_room || row.words().all(has_room_after_colon)
}
