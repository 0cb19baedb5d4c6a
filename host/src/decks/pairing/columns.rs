//! Settles which columns are the sides, and tells the report.

use parlour_core::words::list;

use super::{Body, contents};
use crate::decks::{Columns, Fault, Report, Setting, side};

/// How many rows are looked through for an example, and how many columns a message lists.
const A_FEW: usize = 20;

/// The columns that were `asked` for, or else the likeliest.
pub(super) fn choose(
    body: &Body<'_>,
    asked: Option<&Columns>,
    report: &mut Report,
) -> Result<[usize; 2], Fault> {
    let titles = titles(body);
    let described = |column: usize| match titles.get(column).map(String::as_str) {
        None | Some("") => format!("{} (empty)", column + 1),
        Some(title) => format!("{} ({title})", column + 1),
    };
    let find = |asked: &String| {
        let found = position_of(asked, &body.names).filter(|&column| column < titles.len());
        let choices = || list((0..titles.len().clamp(1, A_FEW)).map(described), "and");
        found.ok_or_else(|| Fault::NoSuch {
            what: "column",
            given: asked.clone(),
            choices: choices(),
        })
    };
    let [first, second] = match asked {
        None => contents::likeliest(body),
        Some(&Columns::At(sides)) => sides,
        Some(Columns::Named([first, second])) => [find(first)?, find(second)?],
    };
    let (chosen, used) = if first == second {
        (format!("{} on both sides", described(first)), 1)
    } else {
        (format!("{} and {}", described(first), described(second)), 2)
    };
    let among = if titles.len() > used { format!(", of {}", titles.len()) } else { String::new() };
    report.found(Setting::Columns, chosen + &among);
    report.columns = titles;
    Ok([first, second])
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
