//! What every reader makes: numbered rows of clean cells.

use std::ops::Range;
use std::path::PathBuf;

use hashbrown::HashMap;
use parlour_core::deck::Face;

use super::{Fault, Files, Report, RowFault, SourceKind, limits, side};

/// What a reader has got out of a source, before any of it is paired.
#[derive(Default)]
pub(super) struct Extract {
    pub(super) rows: Rows,
    pub(super) shape: Shape,
    /// The name that the file gives itself.
    pub(super) title: Option<String>,
    /// The file on the disk that the rows are in.
    pub(super) source: Option<PathBuf>,
    pub(super) files: Files,
    pub(super) report: Report,
}

impl Extract {
    pub(super) fn of(kind: SourceKind, shape: Shape) -> Self {
        Self { shape, report: Report { kind: Some(kind), ..Report::default() }, ..Self::default() }
    }
}

/// How much the format says about its columns.
#[derive(Default)]
pub(super) enum Shape {
    /// Nothing: there may be a title and a header, and any columns.
    #[default]
    Free,
    /// Every row is data.
    Fields {
        /// The names of the columns, if there are any.
        names: Vec<String>,
        /// Columns that are known to be for keeping track, from 0.
        not_sides: Vec<usize>,
    },
    /// Every row is the two sides of a pair.
    Pairs,
}

/// What a cell holds in place of text: a face, or why the file that it names cannot be one.
pub(super) type Attached = Result<Face, RowFault>;

/// Rows that are not blank. All their text is in one string, since a list can have a million cells.
#[derive(Default)]
pub(super) struct Rows {
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<usize>,
    /// By the index of the cell.
    attached: HashMap<usize, Attached>,
    spans: Vec<Span>,
    /// The cells that the next row has so far, without the empty ones at its end.
    open: Range<usize>,
    columns_so_far: usize,
}

struct Span {
    number: usize,
    cells: Range<usize>,
    width: usize,
}

impl Rows {
    /// Adds a cell to the row that is being made.
    pub(super) fn push(&mut self, text: &str) {
        /// Ten times what a side may have. One string can stand in every cell of a small workbook.
        const KEPT_BYTES: usize = 8000;
        let start = self.text.len();
        side::push_cleaned(&mut self.text, &text[..text.floor_char_boundary(KEPT_BYTES)]);
        self.push_end(start, self.text.len() > start);
    }

    pub(super) fn push_attached(&mut self, attached: Attached) {
        self.push_end(self.text.len(), true);
        self.attached.insert(self.ends.len() - 1, attached);
    }

    pub(super) fn columns_so_far(&self) -> usize {
        self.columns_so_far
    }

    /// Leaves cells empty until the next one is in `column`.
    pub(super) fn skip_to(&mut self, column: usize) {
        self.columns_so_far = self.columns_so_far.max(column);
    }

    fn push_end(&mut self, start: usize, is_filled: bool) {
        if is_filled {
            // One past the limit is enough to have the row refused.
            let column = self.columns_so_far.min(limits::COLUMNS.most().try_into().unwrap_or(0));
            self.ends.resize(self.ends.len().max(self.open.start + column), start);
            self.ends.push(self.text.len());
            self.open.end = self.ends.len();
        }
        self.columns_so_far = self.columns_so_far.saturating_add(1);
    }

    /// Ends the row, which is dropped if it is blank.
    pub(super) fn end_row(&mut self, number: usize) -> Result<(), Fault> {
        let next = self.ends.len()..self.ends.len();
        let cells = std::mem::replace(&mut self.open, next);
        let width = std::mem::take(&mut self.columns_so_far);
        limits::COLUMNS.check(cells.len())?;
        if !cells.is_empty() {
            self.spans.push(Span { number, cells, width });
        }
        // The exact count has to wait until the header has been found.
        limits::ROWS.check(self.spans.len().saturating_sub(limits::ROWS_ABOVE_THE_PAIRS))?;
        limits::CELLS.check(self.ends.len())?;
        Ok(limits::UNPACKED.check(self.text.len())?)
    }

    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.spans.iter().map(|span| Row { rows: self, span })
    }

    /// Offers the text of every cell, and returns what `attach` makes of them for [`Self::attach`].
    pub(super) fn find_attachments(
        &self,
        mut attach: impl FnMut(&str) -> Option<Attached>,
    ) -> Vec<(usize, Attached)> {
        (0..self.ends.len()).filter_map(|cell| Some((cell, attach(self.text_of(cell))?))).collect()
    }

    pub(super) fn attach(&mut self, found: Vec<(usize, Attached)>) {
        self.attached.extend(found);
    }

    fn text_of(&self, cell: usize) -> &str {
        &self.text[cell.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[cell]]
    }
}

/// One row.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    rows: &'a Rows,
    span: &'a Span,
}

/// One cell.
#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    Text(&'a str),
    Face(&'a Face),
    /// It names a file that cannot be used, for this reason.
    Absent(&'a RowFault),
}

impl<'a> Row<'a> {
    pub(super) fn number(self) -> usize {
        self.span.number
    }

    /// Its cells up to the last one that is filled.
    pub(super) fn len(self) -> usize {
        self.span.cells.len()
    }

    /// Its cells as they were written, empty ones at the end included.
    pub(super) fn width(self) -> usize {
        self.span.width
    }

    pub(super) fn cell(self, column: usize) -> Cell<'a> {
        let Some(cell) = self.span.cells.clone().nth(column) else { return Cell::Text("") };
        match self.rows.attached.get(&cell) {
            None => Cell::Text(self.rows.text_of(cell)),
            Some(Ok(face)) => Cell::Face(face),
            Some(Err(why)) => Cell::Absent(why),
        }
    }

    /// The words in a cell.
    pub(super) fn label(self, column: usize) -> &'a str {
        match self.cell(column) {
            Cell::Text(text) => text,
            Cell::Face(face) => face.label(),
            Cell::Absent(_) => "",
        }
    }

    pub(super) fn labels(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.len()).map(move |column| self.label(column))
    }

    /// How many of its cells have something in them.
    pub(super) fn filled(self) -> usize {
        (0..self.len()).filter(|&column| !matches!(self.cell(column), Cell::Text(""))).count()
    }
}
