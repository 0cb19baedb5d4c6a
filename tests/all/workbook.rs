//! Reads a workbook that Parlour has written, with a reader that is not Parlour's.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

/// The name of its one sheet, and each row on one line. Text is in quotes, and numbers and dates are bare.
pub(crate) fn sheet_of(file: Vec<u8>) -> (String, Vec<String>) {
    let [(name, cells)] = &Xlsx::new(Cursor::new(file)).unwrap().worksheets()[..] else {
        panic!("there is not exactly one sheet");
    };
    let shown = |cell: &Data| match cell {
        Data::String(text) => format!("'{text}'"),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    };
    let line = |row: &[Data]| row.iter().map(shown).collect::<Vec<_>>().join("|");
    (name.clone(), cells.rows().map(line).collect())
}
