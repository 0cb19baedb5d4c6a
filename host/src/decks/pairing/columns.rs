//! Settles which columns are the sides, and tells the report.

use parlour_core::message;

use super::body::Body;
use super::contents;
use crate::decks::{Columns, Fault, Report, side};

/// How many rows are looked through for an example, and how many columns a message lists.
const A_FEW: usize = 20;

/// The columns that were `asked` for, or else the likeliest.
pub(super) fn choose(
    body: &Body<'_>,
    asked: Option<&Columns>,
    report: &mut Report,
) -> Result<[usize; 2], Fault> {
    report.columns = titles(body);
    let find = |asked: &String| {
        let width = report.columns.len();
        position_of(asked, &body.names).filter(|&column| column < width).ok_or_else(|| {
            let choices = (0..width.clamp(1, A_FEW)).map(|column| report.describe_column(column));
            Fault::NoSuch {
                what: message!("noun-column"),
                given: asked.clone(),
                choices: choices.collect(),
            }
        })
    };
    let sides = match asked {
        None => contents::likeliest(body),
        Some(&Columns::At(sides)) => sides,
        Some(Columns::Named([first, second])) => [find(first)?, find(second)?],
    };
    report.sides = Some(sides);
    Ok(sides)
}

/// Each column's name, or else a cell from it.
fn titles(body: &Body<'_>) -> Vec<String> {
    let fullest = body.rows.iter().take(A_FEW).rev().max_by_key(|row| row.filled());
    let title = |column: usize| {
        let examples = fullest
            .into_iter()
            .chain(body.rows.iter().take(A_FEW * A_FEW))
            .map(|row| row.label(column));
        let mut titles = body.names.get(column).map(String::as_str).into_iter().chain(examples);
        side::excerpt(titles.find(|title| !title.is_empty()).unwrap_or_default())
    };
    (0..body.width()).map(title).collect()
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
