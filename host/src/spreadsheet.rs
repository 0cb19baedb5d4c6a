//! Results or progress as rows and columns, in a file for a person or for a program.

use std::io::{self, Cursor};
use std::path::Path;

use jiff::civil::Date;
use parlour_core::words::Message;

use crate::decks::{csv_of_rows, guarded};
use crate::words::Language;
use crate::workbook::{Column, Style, Value, Workbook};

/// What a [`Spreadsheet`] can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpreadsheetKind {
    /// For a person, in their language. Excel opens it in any region, where it splits CSV at commas only
    /// in some.
    Workbook,
    /// For a program, with the same names and numbers in every language.
    Csv,
}

impl SpreadsheetKind {
    /// In the order in which they are offered.
    pub const ALL: [Self; 2] = [Self::Workbook, Self::Csv];

    /// The one that a file's name asks for.
    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|kind| ending.eq_ignore_ascii_case(kind.extension()))
    }

    /// The ending of such a file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Workbook => "xlsx",
            Self::Csv => "csv",
        }
    }
}

/// Rows of cells, the first of which has the headings.
pub struct Spreadsheet {
    title: Message,
    rows: Vec<Vec<Cell>>,
}

pub(crate) enum Cell {
    Empty,
    /// Somebody's own words.
    Text(String),
    /// One of Parlour's words: its name for a program, and its message for a person.
    Term(&'static str, Message),
    Count(usize),
    /// It is rounded to two places.
    Decimal(f32),
    Date(Date),
}

impl Spreadsheet {
    /// Each of the `headings` is a column's name and its message.
    pub(crate) fn new<const COLUMNS: usize>(
        title: Message,
        headings: [(&'static str, Message); COLUMNS],
        rows: impl IntoIterator<Item = [Cell; COLUMNS]>,
    ) -> Self {
        let headings = headings.map(|(name, message)| Cell::Term(name, message));
        Self { title, rows: [headings].into_iter().chain(rows).map(Vec::from).collect() }
    }

    /// The bytes of its file.
    #[expect(clippy::missing_panics_doc, reason = "writing to memory cannot fail")]
    pub fn to_file(&self, kind: SpreadsheetKind, language: &Language) -> Vec<u8> {
        let written = match kind {
            SpreadsheetKind::Workbook => self.to_workbook(language),
            SpreadsheetKind::Csv => self.to_csv(),
        };
        written.expect("the rows are of one length, and go to memory")
    }

    fn to_csv(&self) -> io::Result<Vec<u8>> {
        let texts = |row: &Vec<Cell>| row.iter().map(Cell::in_csv).collect();
        csv_of_rows(&self.rows.iter().map(texts).collect::<Vec<_>>())
    }

    fn to_workbook(&self, language: &Language) -> io::Result<Vec<u8>> {
        let values = |row: &Vec<Cell>| row.iter().map(|cell| cell.in_workbook(language)).collect();
        let rows: Vec<Vec<Value>> = self.rows.iter().map(values).collect();
        let mut columns = vec![Column { width: 0, style: Style::General }; rows[0].len()];
        for row in &rows {
            for (column, value) in columns.iter_mut().zip(row) {
                column.width = column.width.max(width_for(value));
            }
        }
        let mut workbook =
            Workbook::new(&language.say(&self.title), &columns, language.locale().direction());
        for row in rows {
            workbook.push_row(row);
        }
        workbook.write(Cursor::default()).map(Cursor::into_inner)
    }
}

impl Cell {
    fn in_csv(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => guarded(text),
            Self::Term(name, _) => (*name).into(),
            Self::Count(count) => count.to_string(),
            Self::Decimal(number) => format!("{number:.2}"),
            Self::Date(date) => date.to_string(),
        }
    }

    fn in_workbook(&self, language: &Language) -> Value {
        match self {
            Self::Empty => Value::Empty,
            Self::Text(text) if text.is_empty() => Value::Empty,
            Self::Text(text) => Value::Text(cut_to_fit_a_cell(text)),
            Self::Term(_, message) => Value::Text(language.say(message)),
            Self::Count(count) => Value::Count(*count),
            Self::Decimal(number) => Value::Decimal(*number),
            Self::Date(date) => Value::Date(*date),
        }
    }
}

/// Excel's limit for a cell is in units of UTF-16, of which a character may take two.
fn cut_to_fit_a_cell(text: &str) -> String {
    const MOST_UNITS: usize = 32_767;
    if text.encode_utf16().count() <= MOST_UNITS {
        return text.into();
    }
    let (mut cut, mut units) = (String::new(), '…'.len_utf16());
    for character in text.chars() {
        units += character.len_utf16();
        if units > MOST_UNITS {
            break;
        }
        cut.push(character);
    }
    cut + "…"
}

/// The width of a column that shows a `value` whole, unless that is a long list.
fn width_for(value: &Value) -> usize {
    const MARGIN: usize = 3;
    const WIDEST: usize = 60;
    // What takes three bytes or more is mostly Chinese, Japanese or emoji, which are twice as wide.
    let width_of = |character: char| if character.len_utf8() < 3 { 1 } else { 2 };
    let width = match value {
        Value::Empty | Value::Count(_) | Value::Decimal(_) => "100.25".len(),
        Value::Date(_) => "31/12/2027".len(),
        Value::Text(text) => text.chars().map(width_of).sum(),
    };
    WIDEST.min(width + MARGIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_that_excel_could_not_hold_is_cut() {
        assert_eq!(cut_to_fit_a_cell("Hund = dog"), "Hund = dog");
        let longest = "é".repeat(32_767);
        assert_eq!(cut_to_fit_a_cell(&longest), longest);
        assert_eq!(cut_to_fit_a_cell(&format!("{longest}é")), "é".repeat(32_766) + "…");
        let cut = cut_to_fit_a_cell(&"🐕".repeat(20_000));
        assert!(cut.ends_with("🐕…") && cut.encode_utf16().count() <= 32_767);
    }
}
