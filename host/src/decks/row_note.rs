//! What happened to a row that is not simply a pair.

use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Message, Worded};

use super::limits::LONGEST_SIDE;
use super::{Side, TextEncoding, side};

/// A row, and what is the matter with it.
#[derive(Clone, Debug, PartialEq)]
pub struct RowNote {
    /// From 1: a list's line, a sheet's row, or the place of a note, a card or a file.
    pub row: usize,
    /// The matter.
    pub why: RowFault,
    /// The sheet that it is on, if the deck is several.
    pub sheet: Option<Arc<str>>,
    /// What it had, if it was meant as a pair and is not in the deck.
    pub left_out: Option<Box<LeftOut>>,
}

/// A row that was meant as a pair, as far as it can be mended.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    /// The start of its text.
    pub words: String,
    /// The whole of what it has for each side.
    pub sides: [String; 2],
    /// The place that it would have in the deck, from 0.
    pub place: usize,
}

impl RowNote {
    pub(super) fn new(row: usize, why: RowFault) -> Self {
        Self { row, why, sheet: None, left_out: None }
    }

    /// Whether it was meant as a pair, and not as a title or the like.
    pub fn is_loss(&self) -> bool {
        use RowFault::{AboveHeader, Comment, Form, Heading, Unused};
        !matches!(self.why, AboveHeader(_) | Comment(_) | Form(_) | Heading(_) | Unused(_))
    }

    /// Whether its pair is in the deck all the same.
    pub fn keeps_its_pair(&self) -> bool {
        matches!(self.why, RowFault::DoesWithout(_))
    }

    /// What to say of those of some `notes` whose pairs do without a file, if any do.
    pub fn of_files_left_out(notes: &[Self]) -> Option<Message> {
        let mut left_out = notes.iter().filter(|note| note.keeps_its_pair());
        let example = left_out.next()?.why.message();
        Some(message!("remark-files-left-out", files = 1 + left_out.count(), example))
    }

    /// The matter, with the row's own words where it does not have them already.
    pub fn matter(&self) -> Message {
        match self.left_out.as_ref().filter(|left_out| !left_out.words.is_empty()) {
            Some(left_out) => message!("row-with-words", why = self.why, words = left_out.words),
            None => self.why.message(),
        }
    }
}

/// What is the matter with a row. Any text in it is only the start of the row's own.
#[derive(Clone, Debug, PartialEq)]
pub enum RowFault {
    /// It is a comment, with these words.
    Comment(String),
    /// It stands above the header, with these words.
    AboveHeader(String),
    /// It names the rows below it, with these words.
    Heading(String),
    /// It is for a pupil to fill in, with these words.
    Form(String),
    /// It has no words, but only these numbers or marks.
    Unused(String),
    /// It has a formula whose value the file does not hold.
    Formula,
    /// It has bytes that this encoding does not.
    Garbled(TextEncoding),
    /// A side has nothing in it.
    Empty(Side),
    /// A side is past [`LONGEST_SIDE`].
    TooLong(Side),
    /// It is the same as this earlier row.
    Repeats(usize),
    /// It has more cells than most.
    ExtraCells {
        /// How many it has.
        cells: usize,
        /// How many most have.
        usual: usize,
        /// The words in the others.
        extra: String,
    },
    /// It names a file that cannot be on a tile.
    File {
        /// The file.
        name: String,
        /// Why not.
        why: Message,
    },
    /// It is in the deck, but without a picture or a sound that has this fault.
    DoesWithout(Box<Self>),
    /// It is a card of an H5P Memory Game with neither a picture nor a sound.
    EmptyCard,
}

impl RowFault {
    pub(super) fn of_file(name: &str, why: impl Into<Message>) -> Self {
        Self::File { name: side::excerpt(name), why: why.into() }
    }

    /// Why two clean labels are not a pair, if they are not.
    pub(super) fn in_labels(labels: [&str; 2]) -> Option<Self> {
        for (side, label) in Side::BOTH.into_iter().zip(labels) {
            if label.is_empty() {
                return Some(Self::Empty(side));
            }
            if side::is_too_long(label) {
                return Some(Self::TooLong(side));
            }
        }
        None
    }
}

impl Worded for RowNote {
    fn message(&self) -> Message {
        let note = message!("row-note", row = self.row, why = self.matter());
        match &self.sheet {
            Some(sheet) => message!("row-on-sheet", sheet = **sheet, note),
            None => note,
        }
    }
}

impl Worded for RowFault {
    fn message(&self) -> Message {
        match self {
            Self::Comment(words) => message!("row-comment", words),
            Self::AboveHeader(words) => message!("row-above-header", words),
            Self::Heading(words) => message!("row-heading", words),
            Self::Form(words) => message!("row-form", words),
            Self::Unused(words) => message!("row-unused", words),
            Self::Formula => message!("row-formula"),
            Self::Garbled(encoding) => message!("row-garbled", encoding = encoding.to_string()),
            Self::Empty(side) => message!("row-side-empty", side),
            Self::TooLong(side) => message!("row-side-too-long", side, most = LONGEST_SIDE),
            Self::Repeats(row) => message!("row-repeats", row),
            Self::ExtraCells { cells, usual, extra } => {
                message!("row-extra-cells", cells, usual, extra)
            }
            Self::File { name, why } => message!("row-file", name, why),
            Self::DoesWithout(why) => why.message(),
            Self::EmptyCard => message!("row-empty-card"),
        }
    }
}
