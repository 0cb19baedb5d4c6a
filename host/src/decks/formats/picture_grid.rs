//! A picture dictionary: a grid with a word in each picture's cell, or in the cell under it.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use crate::decks::Fault;
use crate::decks::rows::{Attached, Row, Rows};

/// Each of the `pictures`, which go by row and column, with its word from the `rows`. `None` if they
/// are no such grid.
pub(super) fn pairs_in(
    rows: &Rows,
    pictures: &BTreeMap<(usize, usize), Attached>,
) -> Result<Option<Rows>, Fault> {
    let Some((&(top, _), _)) = pictures.first_key_value() else { return Ok(None) };
    // With one picture to a row, it is a list that has a column of them.
    if pictures.range((top, 0)..=(top, usize::MAX)).count() < 2 {
        return Ok(None);
    }
    let by_number: HashMap<usize, Row<'_>> = rows.iter().map(|row| (row.number(), row)).collect();
    let word_at = |number: usize, column| {
        Some(by_number.get(&number)?.label(column)).filter(|word| !word.is_empty())
    };
    let words: usize =
        by_number.values().filter(|row| row.number() >= top).map(|row| row.filled()).sum();
    let has_words_at = |below: usize| {
        pictures
            .keys()
            .all(|&(number, column)| word_at(number.saturating_add(below), column).is_some())
    };
    let Some(below) =
        [0, 1].into_iter().find(|&below| words == pictures.len() && has_words_at(below))
    else {
        return Ok(None);
    };
    // Two pictures in a row that are the same are of a word and its translation.
    let mut faces = pictures.values();
    if let (Some(Ok(first)), Some(Ok(second))) = (faces.next(), faces.next())
        && first.picture() == second.picture()
    {
        return Ok(None);
    }
    let mut pairs = Rows::default();
    for (&(number, column), picture) in pictures {
        pairs.push_attached(picture.clone());
        pairs.push(word_at(number.saturating_add(below), column).unwrap_or_default());
        pairs.end_row(number)?;
    }
    Ok(Some(pairs))
}
