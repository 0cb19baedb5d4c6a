//! CSV as Excel expects it: UTF-8 with a mark, CR LF, and no cell that it would run as a formula.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use parlour_core::deck::Deck;

use super::outcome::{Written, check};
use crate::decks::cell_text::{EXPORT_HEADER, EXPORTED_LESSON, guarded};
use crate::decks::limits;

pub(super) fn write(deck: &Deck, mut to: impl Write) -> io::Result<Written> {
    let pairs = deck.pairs().iter().map(|pair| pair.each_ref().map(|face| guarded(face.label())));
    to.write_all(&of_rows(&rows(deck, pairs.enumerate(), guarded)?)?)?;
    Ok(Written::as_labels(deck))
}

/// The header, and a row for each of some `pairs` of a deck, which come with their places in it. If
/// the deck has lessons, they are a third column, and a pair has a row for each that it is in.
pub(super) fn rows(
    deck: &Deck,
    pairs: impl IntoIterator<Item = (usize, [String; 2])>,
    guard: fn(&str) -> String,
) -> io::Result<Vec<Vec<String>>> {
    let (lessons, has_lessons) =
        (deck.lessons().by_pair(deck.pairs().len()), !deck.lessons().is_empty());
    let header = EXPORT_HEADER.into_iter().chain(has_lessons.then_some(EXPORTED_LESSON));
    let mut rows = vec![header.map(Into::into).collect()];
    for (place, pair) in pairs {
        let names = if lessons[place].is_empty() { &[""][..] } else { &lessons[place] };
        rows.extend(
            names
                .iter()
                .map(|name| pair.iter().cloned().chain(has_lessons.then(|| guard(name))).collect()),
        );
    }
    check(limits::ROWS, rows.len() - 1).map(|()| rows)
}

pub(super) fn of_rows(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    // Where Excel splits at semicolons, quotes still keep a `;=` inside a cell from starting one.
    let mut csv = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    rows.iter().try_for_each(|row| csv.write_record(row))?;
    let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
    check(limits::LIST, bytes.len()).map(|()| bytes)
}
