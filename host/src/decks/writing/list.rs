//! CSV as Excel expects it: UTF-8 with a mark, CR LF, and no cell that it would run as a formula.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use parlour_core::deck::Deck;

use super::outcome::{Written, check};
use crate::decks::cell_text::{EXPORT_HEADER, guarded};
use crate::decks::limits;

pub(super) fn write(deck: &Deck, mut to: impl Write) -> io::Result<Written> {
    let rows = deck.pairs().iter().map(|pair| pair.each_ref().map(|face| guarded(face.label())));
    to.write_all(&of_cells(rows)?)?;
    Ok(Written::as_labels(deck))
}

pub(super) fn of_cells(rows: impl IntoIterator<Item = [String; 2]>) -> io::Result<Vec<u8>> {
    // Where Excel splits at semicolons, quotes still keep a `;=` inside a cell from starting one.
    let mut csv = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    csv.write_record(EXPORT_HEADER)?;
    rows.into_iter().try_for_each(|row| csv.write_record(row))?;
    let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
    check(limits::LIST, bytes.len()).map(|()| bytes)
}
