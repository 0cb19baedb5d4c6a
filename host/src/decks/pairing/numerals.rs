//! Tells the numbers in a list apart: those that count rows, name lessons, or answer sums.

use crate::decks::heading::{Term, term};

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

/// A number, a lesson or an id: `7`, `11.3`, `A.1`, `w042`, `Unit 3`, or a long run of hexadecimal.
pub(super) fn is_reference(cell: &str) -> bool {
    let Some(first_digit) = cell.find(|c: char| c.is_ascii_digit()) else { return false };
    let (prefix, number) = cell.split_at(first_digit);
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
    let is_marked = letters(prefix) <= 1
        || prefix.ends_with(['-', '_', '.', '#'])
        || number.starts_with('0')
        || prefix.chars().all(|c| c.is_ascii_uppercase())
        || matches!(term(prefix), Some(Term::Bookkeeping | Term::Lesson));
    let is_numbered = letters(number) <= 1
        && !number.contains(' ')
        && number.chars().all(|c| c.is_alphanumeric() || ".,-_/)".contains(c));
    let is_hexadecimal = cell.len() >= 8 && cell.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    is_marked && is_numbered || is_hexadecimal
}

/// Whether one cell is a sum, such as "7 × 8" or "3 + 4 =", and the other could be its answer.
pub(super) fn is_sum_with_answer(sum: &str, answer: &str) -> bool {
    const SURE_SIGNS: [char; 12] = ['+', '−', '×', 'x', '*', '·', '÷', '^', '√', '²', '³', '='];
    const DOUBTFUL_SIGNS: [char; 4] = ['-', '–', '/', ':'];
    let is_made_of = |cell: &str, is_part: fn(char) -> bool| {
        cell.contains(char::is_numeric) && cell.chars().all(|c| c.is_numeric() || is_part(c))
    };
    // "3-1" may as well be a lesson, and "10/5" a date, so these have to add up.
    let adds_up = || {
        let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
        let (left, right) = sum.rsplit_once(DOUBTFUL_SIGNS)?;
        let (left, right) = (number(left)?, number(right)?);
        let result = if sum.contains(['/', ':']) { left / right } else { left - right };
        Some((result - number(answer)?).abs() < 0.01)
    };
    is_made_of(answer, |c| " .,-−/%".contains(c))
        && is_made_of(sum, |c| {
            SURE_SIGNS.contains(&c) || DOUBTFUL_SIGNS.contains(&c) || " .,()?_".contains(c)
        })
        && (sum.contains(SURE_SIGNS) || adds_up() == Some(true))
        // "3 = 2" is what is left of a sum and its answer that were cut in the wrong place.
        && (!sum.trim_end_matches('=').contains('=') || sum.contains(['?', '_']))
}
