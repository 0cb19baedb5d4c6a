//! An account of how a source was read, so that nothing is guessed or dropped in silence.

use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded, all_of, commas, first_few, semicolons};

use super::cell_text::EXPORT_HEADER;
use super::{Columns, Options, RowFault, RowNote, Separator, Setting, TextEncoding};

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
    /// Whether its rows were taken to start with bullets or numbers, if there was any question of that.
    pub has_bullets: Option<bool>,
    /// Whether its hidden rows and columns were read, if it has any.
    pub reads_hidden: Option<bool>,
    /// The sheets that were read.
    pub sheets_read: Vec<String>,
    /// Whether a row was taken for a header.
    pub header: Option<Header>,
    /// The columns of the two sides, from 0.
    pub sides: Option<[usize; 2]>,
    /// All the columns that the pairs are made of.
    pub layout: Option<Columns>,
    /// What the source calls the two sides.
    pub side_names: Option<[String; 2]>,
    /// Something to know each column by, its name or else its first cell. Empty if it has none.
    pub columns: Vec<String>,
    /// The sheets of a spreadsheet.
    pub sheets: Vec<String>,
    /// Why the reading may be wrong, as sentences.
    pub doubts: Vec<Message>,
    /// The options for the next likeliest readings, if there are doubts.
    pub rivals: Vec<Options>,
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
    Document,
    Files,
    Folder,
    H5p,
    Json,
    KeptDeck,
    Kvtml,
    List,
    Markdown,
    Spreadsheet,
    SugarMemorize,
    Zip,
}

impl Worded for SourceKind {
    fn message(&self) -> Message {
        match self {
            Self::AnkiPackage => message!("source-anki-package"),
            Self::AnkiText => message!("source-anki-text"),
            Self::Files => message!("source-files"),
            Self::Folder => message!("source-folder"),
            Self::Document => message!("source-document"),
            Self::H5p => message!("source-h5p"),
            Self::Json => message!("source-json"),
            Self::Kvtml => message!("source-kvtml"),
            Self::Markdown => message!("source-markdown"),
            Self::SugarMemorize => message!("source-sugar"),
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
    /// How many other readings are offered.
    pub(super) const MOST_RIVALS: usize = 2;

    pub(super) fn skip(&mut self, row: usize, why: RowFault) {
        self.skipped.push(RowNote::new(row, why));
    }

    pub(super) fn doubt(&mut self, why: Message) {
        self.doubts.push(why);
    }

    /// Offers the reading that these options give, unless enough likelier ones have been.
    pub(super) fn offer(&mut self, rival: Options) {
        if self.rivals.len() < Self::MOST_RIVALS && !self.rivals.contains(&rival) {
            self.rivals.push(rival);
        }
    }

    /// Takes in what the reader of one table has to tell.
    pub(super) fn absorb(&mut self, table: &Self) {
        self.separator = self.separator.take().or_else(|| table.separator.clone());
        self.row_separator = self.row_separator.take().or_else(|| table.row_separator.clone());
        self.has_bullets = self.has_bullets.or(table.has_bullets);
        self.doubts.extend(table.doubts.iter().cloned());
        self.skipped.extend(table.skipped.iter().cloned());
        for rival in &table.rivals {
            self.offer(rival.clone());
        }
    }

    /// Adds what turned out to be no use once the files were read.
    pub fn skip_also(&mut self, mut notes: Vec<RowNote>) {
        self.remarks.extend(RowNote::of_files_left_out(&notes));
        notes.retain(|note| !note.keeps_its_pair());
        self.skipped.extend(notes);
        self.sort_skipped();
    }

    /// Rows on several sheets stay in the order of their sheets.
    pub(super) fn sort_skipped(&mut self) {
        for on_one_sheet in self.skipped.chunk_by_mut(|a, b| a.sheet == b.sheet) {
            on_one_sheet.sort_by_cached_key(|note| note.row);
        }
    }

    /// The skipped rows that were meant as pairs.
    pub fn losses(&self) -> impl Iterator<Item = &RowNote> + Clone {
        self.skipped.iter().filter(|note| note.is_loss())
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

            Setting::Sheet => match &self.sheets_read[..] {
                [] => return None,
                [only] => Message::verbatim(only),
                several => message!(
                    "finding-sheets",
                    sheets = first_few(several.iter().map(String::as_str))
                ),
            },
            Setting::Html => yes_or_no(self.is_html?),
            Setting::Bullets => yes_or_no(self.has_bullets?),
            Setting::Hidden => yes_or_no(self.reads_hidden?),
            Setting::Header => match self.header.as_ref()? {
                Header::Absent => message!("finding-no"),
                Header::Present { row, names } => message!("finding-header", row, names),
            },
            Setting::Columns => self.describe_sides(self.sides?),
        })
    }

    fn describe_sides(&self, sides: [usize; 2]) -> Message {
        let title = |column: usize| self.columns.get(column).map_or("", String::as_str);
        let [first, second] = sides.map(|column| describe_column(column, title(column)));
        let (chosen, used) = if sides[0] == sides[1] {
            (message!("finding-one-column", first), 1)
        } else {
            (all_of([first, second]), 2)
        };
        match &self.layout {
            Some(layout) if *layout != Columns::at(sides) => {
                let (pairs, layout) = (layout.0.len() / 2, layout.to_string());
                match pairs {
                    2.. => message!("finding-side-by-side", layout, pairs),
                    _ if layout.contains('+') => message!("finding-articles", layout, chosen),
                    _ => message!("finding-gaps-filled", layout, chosen),
                }
            }
            _ if self.columns.len() > used => {
                message!("finding-columns-of", chosen, all = self.columns.len())
            }
            _ => chosen,
        }
    }

    /// What happened to a row, and which it is.
    pub fn explain(&self, note: &RowNote) -> Message {
        if self.has_files_for_rows { note.matter() } else { note.message() }
    }

    /// What became of the rows that are not simply pairs, as counts: "2 rows skipped", "1 repeat".
    pub(super) fn counts(&self) -> Vec<Message> {
        let mut counts = Vec::new();
        match self.losses().count() {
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
        counts
    }

    /// A deck in a teacher's words: "60 pairs, Español and Inglés, in 3 lessons; 2 rows skipped".
    pub fn summary(&self, pairs: usize, lessons: usize) -> Message {
        let mut facts = vec![message!("pairs", pairs)];
        // "Front" and "Back" would tell nobody anything.
        let telling = |names: &&[String; 2]| names[0] != names[1] && **names != EXPORT_HEADER;
        if let Some([first, second]) = self.side_names.as_ref().filter(telling).cloned() {
            facts.push(message!("summary-sides", first, second));
        }
        if lessons >= 2 {
            facts.push(message!("summary-lessons", lessons));
        }
        let counts = Some(self.counts()).filter(|counts| !counts.is_empty());
        semicolons([commas(facts)].into_iter().chain(counts.map(all_of)))
    }
}

fn yes_or_no(answer: bool) -> Message {
    if answer { message!("finding-yes") } else { message!("finding-no") }
}

/// A column by its number and its `title`.
pub(super) fn describe_column(column: usize, title: &str) -> Message {
    match title {
        "" => message!("column-empty", number = column + 1),
        title => message!("column-titled", number = column + 1, title),
    }
}
