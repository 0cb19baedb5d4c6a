//! CSV as Excel expects it: UTF-8 with a mark, CR LF, and no cell that it would run as a formula.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use parlour_core::deck::{Deck, Face};
use parlour_core::message;

use super::outcome::{Written, check};
use crate::decks::cell_text::{EXPORT_HEADER, EXPORTED_LESSON, ExtraColumn, guarded};
use crate::decks::{Side, limits};

/// The cells of one side of a pair.
pub(super) struct Cells {
    pub(super) main: String,
    /// Only those that have anything.
    pub(super) extra: Vec<(ExtraColumn, String)>,
}

impl Cells {
    /// The label of a `face` and its reading, each as `guard` makes it safe.
    pub(super) fn of_words(face: &Face, guard: fn(&str) -> String) -> Self {
        let reading = face.reading().map(|reading| (ExtraColumn::Reading, guard(reading)));
        Self { main: guard(face.label()), extra: reading.into_iter().collect() }
    }

    fn get(&self, column: ExtraColumn) -> Option<&String> {
        self.extra.iter().find(|(own, _)| *own == column).map(|(_, cell)| cell)
    }
}

pub(super) fn write(deck: &Deck, mut to: impl Write) -> io::Result<Written> {
    to.write_all(&of_rows(&rows_of_words(deck, guarded)?)?)?;
    let mut written = Written::as_labels(deck);
    if deck.languages() != [None; 2] {
        written.remarks.push(message!("written-without-languages"));
    }
    Ok(written)
}

/// The [`rows`] of a file that can hold nothing but words.
pub(super) fn rows_of_words(
    deck: &Deck,
    guard: fn(&str) -> String,
) -> io::Result<Vec<Vec<String>>> {
    let pairs =
        deck.pairs().iter().map(|pair| pair.each_ref().map(|face| Cells::of_words(face, guard)));
    rows(deck, &pairs.enumerate().collect::<Vec<_>>(), guard)
}

/// The header, and a row for each of some `pairs` of a deck, which come with their places in it. If
/// the deck has lessons, they are a third column, and a pair has a row for each that it is in.
pub(super) fn rows(
    deck: &Deck,
    pairs: &[(usize, [Cells; 2])],
    guard: fn(&str) -> String,
) -> io::Result<Vec<Vec<String>>> {
    let (lessons, has_lessons) =
        (deck.lessons().by_pair(deck.pairs().len()), !deck.lessons().is_empty());
    let mut extras: Vec<(Side, ExtraColumn)> = Side::BOTH
        .into_iter()
        .flat_map(|side| ExtraColumn::ALL.map(|column| (side, column)))
        .collect();
    extras.retain(|&(side, column)| {
        pairs.iter().any(|(_, pair)| pair[side as usize].get(column).is_some())
    });

    let mut header: Vec<String> = EXPORT_HEADER.map(Into::into).into();
    header.extend(has_lessons.then(|| EXPORTED_LESSON.into()));
    header.extend(extras.iter().map(|&(side, column)| column.heading(side)));
    let mut rows = vec![header];
    for (place, pair) in pairs {
        for name in if lessons[*place].is_empty() { &[""][..] } else { &lessons[*place] } {
            let mut row = vec![pair[0].main.clone(), pair[1].main.clone()];
            row.extend(has_lessons.then(|| guard(name)));
            row.extend(extras.iter().map(|&(side, column)| {
                pair[side as usize].get(column).cloned().unwrap_or_default()
            }));
            rows.push(row);
        }
    }
    check(limits::ROWS, rows.len() - 1).map(|()| rows)
}

/// The same as [`csv_of_rows`], unless it is too large to be read back as a list.
pub(super) fn of_rows(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    let bytes = csv_of_rows(rows)?;
    check(limits::LIST, bytes.len()).map(|()| bytes)
}

pub(crate) fn csv_of_rows(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    // Where Excel splits at semicolons, quotes still keep a `;=` inside a cell from starting one.
    let mut csv = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    rows.iter().try_for_each(|row| csv.write_record(row))?;
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}
