//! An account of how a source was read, so that nothing is guessed or dropped in silence.

use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded, all_of};

use super::{RowFault, RowNote, Separator, Setting, TextEncoding};

/// How a source was read, and what became of the rows that are not pairs. A setting that such a
/// source does not have is `None`.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What was read. A deck that was found by name has none.
    pub kind: Option<SourceKind>,
    /// How its characters are stored.
    pub encoding: Option<TextEncoding>,
    /// What stands between its cells.
    pub separator: Option<Separator>,
    /// What stands between its rows, unless that was left to be a line break.
    pub row_separator: Option<Separator>,
    /// Whether its cells are HTML, if there was any question of that.
    pub is_html: Option<bool>,
    /// The sheet that was read.
    pub sheet: Option<String>,
    /// Whether a row was taken for a header.
    pub header: Option<Header>,
    /// The columns of the two sides, from 0.
    pub sides: Option<[usize; 2]>,
    /// Something to know each column by, its name or else its first cell. Empty if it has none.
    pub columns: Vec<String>,
    /// The sheets of a spreadsheet.
    pub sheets: Vec<String>,
    /// Anything else worth knowing, as phrases.
    pub remarks: Vec<Message>,
    /// Rows that are not in the deck.
    pub skipped: Vec<RowNote>,
    /// Rows that repeat a pair of the deck.
    pub repeats: Vec<RowNote>,
    /// Rows that are in it, but have a cell more than the others.
    pub overfull: Vec<RowNote>,
    /// Whether each row is a file of a folder, which its name says more about than its number.
    pub(super) has_files_for_rows: bool,
}

/// What a source has been read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says it all")]
pub enum SourceKind {
    AnkiPackage,
    AnkiText,
    Files,
    Folder,
    H5pMemoryGame,
    KeptDeck,
    List,
    Spreadsheet,
    Zip,
}

impl Worded for SourceKind {
    fn message(&self) -> Message {
        match self {
            Self::AnkiPackage => message!("source-anki-package"),
            Self::AnkiText => message!("source-anki-text"),
            Self::Files => message!("source-files"),
            Self::Folder => message!("source-folder"),
            Self::H5pMemoryGame => message!("source-h5p"),
            Self::KeptDeck => message!("source-kept-deck"),
            Self::List => message!("source-list"),
            Self::Spreadsheet => message!("source-spreadsheet"),
            Self::Zip => message!("source-zip"),
        }
    }
}

/// Whether a row names the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Header {
    /// No row names the columns.
    Absent,
    /// One does.
    Present {
        /// Which, from 1.
        row: usize,
        /// The start of its text.
        names: String,
    },
}

impl Report {
    pub(super) fn skip(&mut self, row: usize, why: RowFault) {
        self.skipped.push(RowNote { row, why });
    }

    /// Adds rows that turned out to be no use once their files were read.
    pub fn skip_also(&mut self, rows: impl IntoIterator<Item = RowNote>) {
        self.skipped.extend(rows);
        self.skipped.sort_by_key(|note| note.row);
    }

    /// Whether a row was taken for a header.
    pub fn has_header(&self) -> bool {
        matches!(self.header, Some(Header::Present { .. }))
    }

    /// Each setting that such a source has, with its value in words.
    pub fn findings(&self) -> impl Iterator<Item = (Setting, Message)> {
        Setting::ALL.iter().filter_map(|&setting| Some((setting, self.finding(setting)?)))
    }

    /// The value of a setting in words, if such a source has it.
    pub fn finding(&self, setting: Setting) -> Option<Message> {
        Some(match setting {
            Setting::Encoding => Message::verbatim(&self.encoding?),
            Setting::Separator => Message::verbatim(self.separator.as_ref()?),
            Setting::RowSeparator => Message::verbatim(self.row_separator.as_ref()?),
            Setting::Sheet => Message::verbatim(self.sheet.as_ref()?),
            Setting::Html if self.is_html? => message!("finding-yes"),
            Setting::Html => message!("finding-no"),
            Setting::Header => match self.header.as_ref()? {
                Header::Absent => message!("finding-no"),
                Header::Present { row, names } => message!("finding-header", row, names),
            },
            Setting::Columns => self.describe_sides(self.sides?),
        })
    }

    fn describe_sides(&self, sides: [usize; 2]) -> Message {
        let [first, second] = sides.map(|column| self.describe_column(column));
        let (chosen, used) = if sides[0] == sides[1] {
            (message!("finding-one-column", first), 1)
        } else {
            (all_of([first, second]), 2)
        };
        match self.columns.len() {
            all if all > used => message!("finding-columns-of", chosen, all),
            _ => chosen,
        }
    }

    pub(super) fn describe_column(&self, column: usize) -> Message {
        let number = column + 1;
        match self.columns.get(column).map(String::as_str) {
            None | Some("") => message!("column-empty", number),
            Some(title) => message!("column-titled", number, title),
        }
    }

    /// What happened to a row, and which it is.
    pub fn explain(&self, note: &RowNote) -> Message {
        if self.has_files_for_rows { note.why.message() } else { note.message() }
    }

    /// The counts in a phrase: "24 pairs, 2 rows skipped and 1 repeat".
    pub fn tally(&self, pairs: usize) -> Message {
        let mut counts = vec![message!("pairs", pairs)];
        match self.skipped.len() {
            0 => {}
            files if self.has_files_for_rows => counts.push(message!("tally-files-skipped", files)),
            rows => counts.push(message!("tally-rows-skipped", rows)),
        }
        if let rows @ 1.. = self.repeats.len() {
            counts.push(message!("tally-repeats", rows));
        }
        if let rows @ 1.. = self.overfull.len() {
            counts.push(message!("tally-overfull", rows));
        }
        all_of(counts)
    }
}
