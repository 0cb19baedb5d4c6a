//! The `.xls` of Excel 97 to 2003. Its reader tells dates from numbers, but no other format.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, XlsError, XlsOptions};

use super::numbers;
use super::workbook::{Grid, Sheet, WHAT, Workbook, sheets_of};
use crate::decks::containment::contained;
use crate::decks::formats::foreign;
use crate::decks::rows::Rows;
use crate::decks::{Fault, limits};

pub(super) struct Xls<'a>(calamine::Xls<Cursor<&'a [u8]>>);

impl<'a> Xls<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let mut options = XlsOptions::default();
        options.max_cells = limits::CELLS.most().try_into().unwrap_or(usize::MAX);
        let opened = contained(|| calamine::Xls::new_with_options(Cursor::new(bytes), options));
        opened.map_err(Fault::damaged(WHAT))?.map(Self).map_err(|error| match error {
            _ if has_stream(bytes, "WordDocument") => foreign::word(),
            _ if has_stream(bytes, "EncryptedPackage") => Fault::Locked,
            XlsError::Password => Fault::Locked,
            XlsError::CellLimitExceeded { .. } => Fault::TooLarge(limits::CELLS),
            other => Fault::damaged(WHAT)(other),
        })
    }
}

/// The directory of a compound file has the names of its streams in UTF-16.
fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.windows(name.len()).any(|found| found == name)
}

impl Workbook for Xls<'_> {
    fn sheets(&self) -> Vec<Sheet> {
        sheets_of(self.0.sheets_metadata())
    }

    fn rows(&mut self, sheet: usize) -> Result<Rows, Fault> {
        let name = self.0.sheets_metadata()[sheet].name.clone();
        let range = self.0.worksheet_range(&name).map_err(Fault::damaged(WHAT))?;
        let ((top, left), mut grid) = (range.start().unwrap_or_default(), Grid::default());
        for (row, cells) in (top..).zip(range.rows()) {
            for (column, cell) in (left..).zip(cells) {
                grid.put(
                    (row, column),
                    &numbers::shown(&borrowed(cell), None, self.0.has_1904_epoch()),
                )?;
            }
        }
        grid.finish()
    }
}

fn borrowed(cell: &Data) -> DataRef<'_> {
    match cell {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            DataRef::SharedString(text)
        }
        &Data::Int(number) => DataRef::Int(number),
        &Data::Float(number) => DataRef::Float(number),
        &Data::Bool(truth) => DataRef::Bool(truth),
        &Data::DateTime(moment) => DataRef::DateTime(moment),
        Data::Error(_) | Data::Empty => DataRef::Empty,
    }
}
