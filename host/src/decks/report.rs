//! An account of how a source was read, so that nothing is guessed or dropped in silence.

use std::fmt;

use parlour_core::words::{count, list};
use serde::Serialize;

/// How a source was read, and what became of the rows that are not pairs.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What kind of file it is, such as "an Anki package".
    pub format: &'static str,
    /// Each setting that such a file has, with the value that was used.
    pub findings: Vec<Finding>,
    /// Anything else worth knowing, as phrases.
    pub remarks: Vec<String>,
    /// Rows that are not in the deck.
    pub skipped: Vec<RowNote>,
    /// Rows that are in it already.
    pub repeats: Vec<RowNote>,
    /// Rows that are in it, but have a cell more than the others.
    pub overfull: Vec<RowNote>,
    /// Something to know each column by, its name or else its first cell. Empty if it has none.
    pub columns: Vec<String>,
    /// The columns of the two sides, from 0.
    pub sides: [usize; 2],
    /// Whether a row was taken for a header.
    pub has_header: bool,
    /// The sheets of a spreadsheet.
    pub sheets: Vec<String>,
    /// Whether each row is a file of a folder, which its name says more about than its number.
    pub(super) has_files_for_rows: bool,
}

/// Something about reading that [`Options`](super::Options) can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// How characters are stored.
    Encoding,
    /// What stands between cells.
    Separator,
    /// What stands between rows.
    RowSeparator,
    /// Whether cells are HTML.
    Html,
    /// Which sheet is read.
    Sheet,
    /// Whether a row names the columns.
    Header,
    /// Which columns are the sides.
    Columns,
}

impl Setting {
    /// In lower case, and with hyphens for spaces the name of its flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Encoding => "encoding",
            Self::Separator => "separator",
            Self::RowSeparator => "row separator",
            Self::Html => "html",
            Self::Sheet => "sheet",
            Self::Header => "header",
            Self::Columns => "columns",
        }
    }
}

/// The value that a setting had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The setting.
    pub setting: Setting,
    /// Its value, in words.
    pub value: String,
}

/// What happened to one row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RowNote {
    /// From 1: a list's line, a sheet's row, or the place of a note, a card or a file.
    pub row: usize,
    /// The reason, as a phrase.
    pub why: String,
}

impl fmt::Display for RowNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}: {}", self.row, self.why)
    }
}

impl Report {
    pub(super) fn of(format: &'static str) -> Self {
        Self { format, ..Self::default() }
    }

    pub(super) fn found(&mut self, setting: Setting, value: impl fmt::Display) {
        self.findings.push(Finding { setting, value: value.to_string() });
    }

    pub(super) fn skip(&mut self, row: usize, why: impl Into<String>) {
        self.skipped.push(RowNote { row, why: why.into() });
    }

    /// Adds rows that turned out to be no use once their files were read.
    pub fn skip_also(&mut self, rows: impl IntoIterator<Item = RowNote>) {
        self.skipped.extend(rows);
        self.skipped.sort_by_key(|note| note.row);
    }

    /// The value of a setting, if such a file has it.
    pub fn value_of(&self, setting: Setting) -> Option<&str> {
        let finding = self.findings.iter().find(|finding| finding.setting == setting)?;
        Some(&finding.value)
    }

    /// What happened to a row, and which it is.
    pub fn explain(&self, note: &RowNote) -> String {
        if self.has_files_for_rows { note.why.clone() } else { note.to_string() }
    }

    /// The counts in a phrase: "24 pairs, 2 rows skipped and 1 repeat".
    pub fn tally(&self, pairs: usize) -> String {
        let (one, many) = if self.has_files_for_rows {
            ("file skipped", "files skipped")
        } else {
            ("row skipped", "rows skipped")
        };
        let others = [
            (&self.skipped, one, many),
            (&self.repeats, "repeat", "repeats"),
            (&self.overfull, "row with a cell too many", "rows with a cell too many"),
        ];
        let others = others.into_iter().filter(|(rows, ..)| !rows.is_empty());
        let others = others.map(|(rows, one, many)| count(rows.len(), one, many));
        list([count(pairs, "pair", "pairs")].into_iter().chain(others), "and")
    }
}
