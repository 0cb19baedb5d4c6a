//! What a reader has got out of a source, before any of it is paired.

use std::path::PathBuf;

use parlour_core::deck::Crop;
use serde::{Deserialize, Serialize};

use super::heading::Term;
use super::rows::Rows;
use super::{Files, Report, SourceKind};

/// The tables of a source, and the files that their cells name.
#[derive(Default)]
pub(super) struct Extract {
    pub(super) tables: Vec<Table>,
    pub(super) kinship: Kinship,
    /// The name that the file gives itself.
    pub(super) title: Option<String>,
    /// The files on the disk that the rows are in.
    pub(super) sources: Vec<PathBuf>,
    pub(super) files: Files,
    pub(super) report: Report,
}

impl Extract {
    /// One with no tables yet.
    pub(super) fn of(kind: SourceKind) -> Self {
        Self { report: Report { kind: Some(kind), ..Report::default() }, ..Self::default() }
    }

    /// This one with a table of `rows` that are each the two sides of a pair.
    pub(super) fn with_pairs(mut self, rows: Rows) -> Self {
        self.tables.push(Table::new(rows, Shape::Pairs));
        self
    }
}

/// What the tables of one source have to do with each other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kinship {
    /// They are all the deck, as Anki's kinds of note are.
    #[default]
    Whole,
    /// They are the sheets of a workbook, which may be lessons or may be anything else.
    Sheets,
    /// They are the tables of a document, and its running text.
    Sections,
    /// They are ways of looking at the same data, of which one at most is right.
    Views,
}

/// Rows that have the same columns.
#[derive(Default)]
pub(super) struct Table {
    pub(super) rows: Rows,
    pub(super) shape: Shape,
    pub(super) seam: Seam,
    /// What tells it from the source's other tables.
    pub(super) name: String,
    /// Whether the source does not show it.
    pub(super) is_hidden: bool,
    /// Columns that the source does not show, from 0.
    pub(super) hidden_columns: Vec<usize>,
    /// What the format says that some columns are for.
    pub(super) terms: Vec<(usize, Term)>,
    /// The pictures that lie on its cells, until they have been put into its rows.
    pub(super) pictures: Vec<PlacedPicture>,
    /// What is to be told if this table is used.
    pub(super) report: Report,
}

/// A picture that a sheet or a document has in a cell, or over one.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PlacedPicture {
    /// The number of the row.
    pub(super) row: usize,
    /// From 0.
    pub(super) column: usize,
    pub(super) picture: Embedded,
}

/// A picture inside a workbook or a document.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Embedded {
    /// Where it is in the zip.
    pub(super) path: String,
    /// Its description, or nothing.
    pub(super) label: String,
    /// All that the file shows of it, if it has been cropped.
    pub(super) part: Option<Crop>,
}

impl Table {
    pub(super) fn new(rows: Rows, shape: Shape) -> Self {
        Self { rows, shape, ..Self::default() }
    }
}

/// How much the format says about a table's rows and columns.
#[derive(Clone, Default)]
pub(super) enum Shape {
    /// Nothing: there may be titles, a header and headings.
    #[default]
    Free,
    /// The first row is in the place of a header, as in Markdown.
    Headed,
    /// The format has no header, though a person may have added one.
    Unheaded,
    /// Every row is data, in columns with these names.
    Fields(Vec<String>),
    /// Every row is a card, whose template puts some of its fields on each side.
    Card {
        names: Vec<String>,
        /// The columns that the front shows, and those that only the back does, each in order.
        shown: [Vec<usize>; 2],
    },
    /// Every row is the two sides of a pair.
    Pairs,
}

/// What parted a table's cells, which says how likely it is that they were meant to be apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Seam {
    /// The format keeps its cells apart itself.
    #[default]
    Stored,
    /// A tab, which is never part of a word.
    Tab,
    /// A separator as a program writes it.
    Written,
    /// A separator as people type it, or labels such as `Q:` and `A:`.
    Typed,
    /// A mark that any sentence might have.
    Punctuation,
    /// Something that is usually inside a side, such as a bracket or a hyphen.
    Faint,
    /// The lines of a paragraph.
    Paragraph,
    /// A single space.
    Space,
    /// Nothing but the turn of the line.
    Alternation,
    /// Nothing: each row is one cell.
    None,
}
