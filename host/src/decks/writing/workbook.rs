//! A deck as an Excel workbook, in which every cell is text and stays so when it is edited.

use std::io::{self, Seek, Write};

use parlour_core::deck::Deck;

use super::outcome::{Written, check};
use crate::decks::cell_text::{guarded_in_workbook, sheet_name};
use crate::decks::limits;
use crate::words::Direction;
use crate::workbook::{Column, Style, Value, Workbook};

/// The two sides, the lesson, and a reading for each side.
const COLUMNS: [Column; 5] = [Column { width: 36, style: Style::Text }; 5];

pub(super) fn write(deck: &Deck, to: impl Write + Seek) -> io::Result<Written> {
    let mut workbook =
        Workbook::new(&sheet_name(deck.languages()), &COLUMNS, Direction::LeftToRight);
    for row in super::list::rows_of_words(deck, guarded_in_workbook)? {
        workbook.push_row(row.into_iter().map(Value::Text));
    }
    check(limits::UNPACKED, workbook.unpacked_size())?;
    check(limits::LIST, workbook.write(to)?.stream_position()?)?;
    Ok(Written::as_labels(deck))
}
