//! CSV as Excel expects it: UTF-8 with a mark, CR LF, and no cell that it would run as a formula.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use parlour_core::deck::{Deck, Face};
use parlour_core::words::count;

use super::Written;
use crate::decks::cell_text::{EXPORT_HEADER, guarded};

pub(super) fn write(deck: &Deck, to: impl Write) -> io::Result<Written> {
    write_cells(
        deck.pairs().iter().map(|pair| pair.each_ref().map(|face| guarded(face.label()))),
        to,
    )?;
    let is_text = |face: &Face| matches!(face, Face::Text { .. });
    let reduced = deck.pairs().iter().filter(|pair| !pair.iter().all(is_text)).count();
    let remark = (reduced > 0).then(|| {
        let pairs = count(reduced, "pair has", "pairs have");
        format!("{pairs} pictures, sounds or colours, of which a list holds only the labels; export a zip to keep them")
    });
    Ok(Written { pairs: deck.pairs().len(), skipped: Vec::new(), remark })
}

pub(super) fn write_cells(
    rows: impl IntoIterator<Item = [String; 2]>,
    mut to: impl Write,
) -> io::Result<()> {
    to.write_all("\u{feff}".as_bytes())?;
    // Where Excel splits at semicolons, quotes still keep a `;=` inside a cell from starting one.
    let mut csv = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(to);
    csv.write_record(EXPORT_HEADER)?;
    rows.into_iter().try_for_each(|row| csv.write_record(row))?;
    csv.flush()
}
