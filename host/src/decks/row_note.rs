//! What happened to a row that is not simply a pair.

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
}

/// What is the matter with a row. Any text in it is only the start of the row's own.
#[derive(Clone, Debug, PartialEq)]
pub enum RowFault {
    /// It is a comment, with these words.
    Comment(String),
    /// It stands above the header, with these words.
    AboveHeader(String),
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
    /// It is an H5P card with neither a picture nor a sound.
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
            // Counting bytes is quicker, and there are never fewer of them.
            if label.len() > LONGEST_SIDE && label.chars().nth(LONGEST_SIDE).is_some() {
                return Some(Self::TooLong(side));
            }
        }
        None
    }
}

impl Worded for RowNote {
    fn message(&self) -> Message {
        message!("row-note", row = self.row, why = self.why)
    }
}

impl Worded for RowFault {
    fn message(&self) -> Message {
        match self {
            Self::Comment(words) => message!("row-comment", words),
            Self::AboveHeader(words) => message!("row-above-header", words),
            Self::Garbled(encoding) => message!("row-garbled", encoding = encoding.to_string()),
            Self::Empty(side) => message!("row-side-empty", side),
            Self::TooLong(side) => message!("row-side-too-long", side, most = LONGEST_SIDE),
            Self::Repeats(row) => message!("row-repeats", row),
            Self::ExtraCells { cells, usual, extra } => {
                message!("row-extra-cells", cells, usual, extra)
            }
            Self::File { name, why } => message!("row-file", name, why),
            Self::EmptyCard => message!("row-empty-card"),
        }
    }
}
