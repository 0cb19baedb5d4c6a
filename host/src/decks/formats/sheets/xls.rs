//! The `.xls` of Excel 97 to 2003.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetVisible, XlsError, XlsOptions};
use parlour_core::message;
use parlour_core::words::Message;
use serde::{Deserialize, Serialize};

use super::biff::Looks;
use super::workbook::{Sheet, WHAT, Workbook};
use crate::decks::extract::Extract;
use crate::decks::formats::foreign;
use crate::decks::rare::RareReader;
use crate::decks::rows::Shortfall;
use crate::decks::{Attachment, Fault, Options, limits};

#[derive(Serialize, Deserialize)]
pub(in crate::decks::formats) struct Xls;

#[derive(Serialize, Deserialize)]
pub(in crate::decks::formats) enum Opened {
    Workbook { sheets: Vec<ShownSheet>, has_shifted_font: bool },
    WordDocument,
    Locked,
    TooLarge,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
pub(in crate::decks::formats) struct ShownSheet {
    name: String,
    is_hidden: bool,
    hidden_columns: Vec<(usize, usize)>,
    rows: Vec<ShownRow>,
}

#[derive(Serialize, Deserialize)]
struct ShownRow {
    number: usize,
    is_hidden: bool,
    /// The column and the text of each, and whether that is not as the sheet shows it.
    cells: Vec<(usize, String, bool)>,
}

pub(in crate::decks::formats) fn read(
    file: &Attachment,
    options: &Options,
) -> Result<Extract, Fault> {
    let (sheets, has_shifted_font) = match Xls.run(&file.read(limits::LIST)?)? {
        Opened::Workbook { sheets, has_shifted_font } => (sheets, has_shifted_font),
        Opened::WordDocument => return Err(foreign::old_word()),
        Opened::Locked => return Err(Fault::Locked),
        Opened::TooLarge => return Err(Fault::TooLarge(limits::CELLS)),
        Opened::Damaged(cause) => {
            return Err(Fault::Damaged { what: WHAT, cause: Message::verbatim(&cause) });
        }
    };
    let mut workbook = Workbook::new(options);
    for shown in sheets {
        let sheet = if workbook.wants(&shown.name, shown.is_hidden) {
            shown.to_sheet()
        } else {
            Ok(Sheet::default())
        };
        workbook.add(&shown.name, shown.is_hidden, sheet)?;
    }
    let mut extract = workbook.finish();
    if has_shifted_font {
        extract.report.doubt(message!("doubt-xls-baselines"));
    }
    Ok(extract)
}

impl ShownSheet {
    fn to_sheet(&self) -> Result<Sheet, Fault> {
        let mut sheet = Sheet::default();
        for &(first, columns) in &self.hidden_columns {
            sheet.hide_columns(first, columns);
        }
        for row in &self.rows {
            sheet.begin_row(row.number, row.is_hidden)?;
            for (column, text, is_unformatted) in &row.cells {
                sheet.put(*column, text, is_unformatted.then_some(Shortfall::Unformatted));
            }
        }
        sheet.finish()
    }
}

impl RareReader for Xls {
    #[cfg(target_family = "wasm")]
    const NAME: &str = "xls";

    type Output = Opened;

    fn read(self, bytes: &[u8]) -> Opened {
        open(bytes).unwrap_or_else(|error| match error {
            _ if has_stream(bytes, "WordDocument") => Opened::WordDocument,
            _ if has_stream(bytes, "EncryptedPackage") => Opened::Locked,
            XlsError::Password => Opened::Locked,
            XlsError::CellLimitExceeded { .. } => Opened::TooLarge,
            other => Opened::Damaged(other.to_string()),
        })
    }
}

/// The directory of a compound file has the names of its streams in UTF-16.
fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.windows(name.len()).any(|found| found == name)
}

fn open(bytes: &[u8]) -> Result<Opened, XlsError> {
    let mut options = XlsOptions::default();
    options.max_cells = limits::CELLS.most().try_into().unwrap_or(usize::MAX);
    let mut workbook = calamine::Xls::new_with_options(Cursor::new(bytes), options)?;
    let mut looks = Looks::of(bytes).unwrap_or_default();
    looks.formats.is_1904 = workbook.has_1904_epoch();
    let mut sheets = Vec::new();
    for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        let (rows, hidden_columns) =
            shown_rows(&workbook.worksheet_range(&sheet.name)?, &looks, index);
        let is_hidden = sheet.visible != SheetVisible::Visible;
        sheets.push(ShownSheet { name: sheet.name, is_hidden, hidden_columns, rows });
    }
    Ok(Opened::Workbook { sheets, has_shifted_font: looks.has_shifted_font })
}

/// The rows of a `sheet` that have anything in them, and its hidden columns.
fn shown_rows(
    range: &Range<Data>,
    looks: &Looks,
    sheet: usize,
) -> (Vec<ShownRow>, Vec<(usize, usize)>) {
    let ((top, left), sheet) = (range.start().unwrap_or_default(), looks.of_sheet(sheet));
    let mut rows = Vec::new();
    for (row, cells) in (top as usize..).zip(range.rows()) {
        let show = |(column, cell): (usize, &Data)| {
            let number = match cell {
                Data::Error(_) | Data::Empty => return None,
                Data::Bool(truth) => {
                    return Some((column, truth.to_string().to_uppercase(), false));
                }
                Data::DateTime(moment) => Some(moment.as_f64()),
                Data::Float(_) | Data::Int(_) => cell.to_string().parse().ok(),
                _ => None,
            };
            let Some(number) = number else { return Some((column, cell.to_string(), false)) };
            let style = sheet.styles.get(&(row, column));
            let (text, shortfall) =
                looks.formats.show(number, style.copied().unwrap_or(usize::MAX));
            Some((column, text, shortfall.is_some() || style.is_none()))
        };
        let cells: Vec<_> = (left as usize..).zip(cells).filter_map(show).collect();
        if !cells.is_empty() {
            rows.push(ShownRow {
                number: row + 1,
                is_hidden: sheet.hidden_rows.contains(&row),
                cells,
            });
        }
    }
    (rows, sheet.hidden_columns)
}
