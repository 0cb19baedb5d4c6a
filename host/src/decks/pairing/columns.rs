//! Chooses the two columns that are the sides.

use hashbrown::HashSet;
use parlour_core::words::list;

use super::vocabulary::{Term, term};
use crate::decks::rows::Row;
use crate::decks::{Columns, Fault, Report, Setting, side};

/// How many rows are judged, spread over the whole list.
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

/// The columns that were `asked` for, or else the likeliest, which it notes in the report.
pub(super) fn choose(
    rows: &[Row<'_>],
    names: &[String],
    not_sides: &[usize],
    asked: Option<&Columns>,
    report: &mut Report,
) -> Result<[usize; 2], Fault> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0).max(names.len());
    let sample: Vec<Row<'_>> =
        rows.iter().copied().step_by(rows.len().div_ceil(SAMPLE).max(1)).collect();
    let name =
        |column: usize| names.get(column).map(String::as_str).filter(|name| !name.is_empty());
    let fullest = sample.iter().take(20).rev().max_by_key(|row| row.filled());
    let example = |column| {
        fullest
            .into_iter()
            .chain(&sample)
            .map(|row| row.label(column))
            .find(|cell| !cell.is_empty())
    };
    report.columns = (0..width)
        .map(|column| side::excerpt(name(column).or_else(|| example(column)).unwrap_or_default()))
        .collect();

    let titled = |column: usize| match report.columns.get(column).map(String::as_str) {
        None | Some("") => format!("{} (empty)", column + 1),
        Some(title) => format!("{} ({title})", column + 1),
    };
    let sides = match asked {
        None => likeliest(&judge(rows, &sample, names, not_sides, width), &sample),
        Some(&Columns::At(sides)) => sides,
        Some(Columns::Named(asked)) => {
            let find = |asked: &String| {
                position_of(asked, names).filter(|&column| column < width).ok_or_else(|| {
                    Fault::NoSuch {
                        what: "column",
                        given: asked.clone(),
                        choices: if width == 0 {
                            "none".into()
                        } else {
                            list((0..width.min(20)).map(titled), "and")
                        },
                    }
                })
            };
            [find(&asked[0])?, find(&asked[1])?]
        }
    };
    let chosen = match sides {
        [first, second] if first == second => format!("{} on both sides", titled(first)),
        [first, second] => format!("{} and {}", titled(first), titled(second)),
    };
    let among = if width > 2 || width == 2 && sides[0] == sides[1] {
        format!(", of {width}")
    } else {
        String::new()
    };
    report.found(Setting::Columns, chosen + &among);
    Ok(sides)
}

fn position_of(asked: &str, names: &[String]) -> Option<usize> {
    let by_number = asked.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let by_name = names.iter().position(|name| side::folded(name) == side::folded(asked));
    let by_letter = match asked.to_ascii_uppercase().as_bytes() {
        &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => None,
    };
    // A column may be called 2024.
    by_number.filter(|&column| column < names.len()).or(by_name).or(by_number).or(by_letter)
}

fn judge(
    rows: &[Row<'_>],
    sample: &[Row<'_>],
    names: &[String],
    not_sides: &[usize],
    width: usize,
) -> Vec<Contents> {
    let filled =
        |column| sample.iter().map(move |row| row.label(column)).filter(|cell| !cell.is_empty());
    let fullest = (0..width).map(|column| filled(column).count()).max().unwrap_or(0);
    let judge = |column: usize| {
        let (name, cells) = (names.get(column).map(String::as_str), filled(column).count());
        let distinct = filled(column).collect::<HashSet<_>>().len();
        let is_counting = is_numbering(
            rows.iter().take(SAMPLE).map(|row| row.label(column)).filter(|cell| !cell.is_empty()),
        );
        // Articles and genders give themselves away even in a short list.
        let is_terse =
            filled(column).all(|cell| cell.len() <= 3 && cell.contains(char::is_alphabetic));
        let is_a_few_values = cells >= 3 && distinct == 1
            || distinct <= 30 && 8 * distinct <= cells
            || is_terse && distinct <= 3 && cells > 3;
        let term = name.and_then(term);
        let contents = match term {
            _ if cells == 0 || not_sides.contains(&column) => Contents::NoSide,
            _ if is_counting && name == Some("") => Contents::NoSide,
            // One stray cell beside a list is a note, and not the other side of everything.
            None if cells == 1 && fullest > 3 => Contents::NoSide,
            _ if 3 * cells <= fullest => Contents::NearlyEmpty,
            _ if is_counting => Contents::Numbering,
            _ if is_a_few_values => Contents::Categories,
            Some(Term::Language | Term::Role) => Contents::Words,
            _ if 10 * filled(column).filter(|cell| is_reference(cell)).count() >= 8 * cells => {
                Contents::References
            }
            _ => Contents::Words,
        };
        match (term, contents) {
            (Some(Term::Bookkeeping), Contents::Words) => Contents::Headings,
            (Some(Term::Aside), Contents::Words) => Contents::Asides,
            (Some(Term::Bookkeeping), _) => Contents::NoSide,
            _ => contents,
        }
    };
    (0..width).map(judge).collect()
}

/// The two best columns, in their own order. Sums go with their answers, which are only numbers.
fn likeliest(contents: &[Contents], sample: &[Row<'_>]) -> [usize; 2] {
    let is_mostly = |column: usize, test: fn(&str) -> bool| {
        contents[column] < Contents::NearlyEmpty
            && 2 * sample.iter().filter(|row| test(row.label(column))).count() > sample.len()
    };
    let columns = || 0..contents.len();
    let answers_to = |sums: usize| {
        let beside = [
            Some(sums + 1).filter(|&next| next < contents.len()),
            sums.checked_sub(1).filter(|&before| contents[before] != Contents::Numbering),
        ];
        beside
            .into_iter()
            .flatten()
            .find(|&column| is_mostly(column, is_number))
            .map(|answers| [sums.min(answers), sums.max(answers)])
    };
    if let Some(sides) = columns().filter(|&column| is_mostly(column, is_sum)).find_map(answers_to)
    {
        return sides;
    }
    let mut ranked: Vec<usize> =
        columns().filter(|&column| contents[column] != Contents::NoSide).collect();
    ranked.sort_by_key(|&column| contents[column]);
    match ranked[..] {
        [] => [0, contents.len().clamp(1, 2) - 1],
        [only] => [only, only],
        [first, second, ..] => [first.min(second), first.max(second)],
    }
}

/// Whether the cells count up one by one, give or take the odd row that has been deleted.
pub(super) fn is_numbering<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
    let numbers: Vec<Option<u32>> = cells.map(number).collect();
    let steps = numbers
        .windows(2)
        .filter(|two| matches!(two, [Some(a), Some(b)] if a.checked_add(1) == Some(*b)))
        .count();
    let is_long_enough = numbers.len() >= 3 || matches!(numbers[..], [Some(0 | 1), _]);
    is_long_enough && 10 * steps >= 7 * (numbers.len() - 1)
}

fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && cell.chars().all(|c| c.is_numeric() || " .,-−/%".contains(c))
}

/// "7 × 8", "12-5" or "3 + 4 =".
fn is_sum(cell: &str) -> bool {
    const SIGNS: &str = "+-−–×x*·÷/:^√²³";
    let inside = cell.trim_start_matches(['-', '−']);
    let is_part = |c: char| c.is_numeric() || SIGNS.contains(c) || " .,()=?_".contains(c);
    cell.contains(char::is_numeric)
        && inside.contains(|c| SIGNS.contains(c))
        && cell.chars().all(is_part)
}

/// A number, a lesson or an id: `7`, `11.3`, `A.1`, `w042`, `Unit 3`, or a long run of hexadecimal.
pub(super) fn is_reference(cell: &str) -> bool {
    let Some(first_digit) = cell.find(|c: char| c.is_ascii_digit()) else { return false };
    let (prefix, number) = cell.split_at(first_digit);
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
    let is_marked = letters(prefix) <= 1
        || prefix.ends_with(['-', '_', '.', '#'])
        || number.starts_with('0')
        || prefix.chars().all(|c| c.is_ascii_uppercase())
        || term(prefix) == Some(Term::Bookkeeping);
    let is_numbered = letters(number) <= 1
        && !number.contains(' ')
        && number.chars().all(|c| c.is_alphanumeric() || ".,-_/)".contains(c));
    let is_hexadecimal = cell.len() >= 8 && cell.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    is_marked && is_numbered || is_hexadecimal
}
