//! The layout that a user has asked for by naming columns.

use parlour_core::message;

use super::layout::{Block, Layout, Place};
use super::propose::right_answer;
use super::survey::Survey;
use crate::decks::report::describe_column;
use crate::decks::{Columns, Fault, side};

/// How many columns a message lists.
const A_FEW: usize = 20;

pub(super) fn layout(survey: &Survey<'_>, Columns(asked): &Columns) -> Result<Layout, Fault> {
    let mut all_sides = Vec::new();
    for [first, second] in asked.as_chunks().0 {
        let (first, second) = (place(survey, first)?, place(survey, second)?);
        let answer = right_answer(survey, first.main_column(), second.main_column());
        all_sides.push([first, answer.unwrap_or(second)]);
    }
    let is_alone = all_sides.len() == 1;
    let block = |sides: [Place; 2]| {
        let columns = sides.iter().flat_map(Place::columns);
        let (least, most) = columns.fold((usize::MAX, 0), |(a, b), at| (a.min(at), b.max(at)));
        Block { columns: if is_alone { 0..usize::MAX } else { least..most + 1 }, sides }
    };
    Ok(Layout { blocks: all_sides.into_iter().map(block).collect() })
}

/// One column; an article's and a noun's with `+` between them; or two with `/`, of which the second
/// fills the gaps in the first.
fn place(survey: &Survey<'_>, asked: &str) -> Result<Place, Fault> {
    let width = survey.columns.len();
    let find =
        |asked: &str| position_of(asked.trim(), &survey.names).filter(|&column| column < width);
    let joined = || {
        let (article, noun) = asked.split_once('+')?;
        Some(Place::Joined { article: find(article)?, noun: find(noun)? })
    };
    let filled = || {
        let (column, otherwise) = asked.split_once('/')?;
        Some(Place::OrElse { column: find(column)?, otherwise: find(otherwise)? })
    };
    find(asked).map(Place::Column).or_else(joined).or_else(filled).ok_or_else(|| {
        let describe = |column| describe_column(column, &survey.title_of(column));
        Fault::NoSuch {
            what: message!("noun-column"),
            given: asked.into(),
            choices: (0..width.clamp(1, A_FEW)).map(describe).collect(),
        }
    })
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
