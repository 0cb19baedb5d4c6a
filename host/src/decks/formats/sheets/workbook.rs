//! What the readers of spreadsheets have in common.

use parlour_core::message;

use crate::decks::extract::{Embedded, Extract, Kinship, PlacedPicture, Table};
use crate::decks::rows::{Rows, Shortfall};
use crate::decks::{Fault, FileKind, Options, Report, RowFault, SourceKind, limits, side};

pub(super) const WHAT: FileKind = FileKind::Spreadsheet;

/// The sheets that have been read so far.
pub(super) struct Workbook<'a> {
    extract: Extract,
    options: &'a Options,
    /// Of all of them together.
    cells_and_bytes: (usize, usize),
    /// Whether one has been too large. Any more like it would each take as long to refuse.
    is_full: bool,
}

impl<'a> Workbook<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        let extract = Extract { kinship: Kinship::Sheets, ..Extract::of(SourceKind::Spreadsheet) };
        Self { extract, options, cells_and_bytes: (0, 0), is_full: false }
    }

    /// Whether the next sheet, which has this `name`, could be part of the deck.
    pub(super) fn wants(&self, name: &str, is_hidden: bool) -> bool {
        match self.options.sheet.as_deref().filter(|&asked| asked != Options::EVERY_SHEET) {
            Some(asked) => {
                side::folded(asked) == side::folded(name)
                    || asked.trim().parse() == Ok(self.extract.tables.len() + 1)
            }
            None => !self.is_full && (!is_hidden || self.cells_and_bytes.0 == 0),
        }
    }

    /// Adds a sheet. One that is too large stops the reading only if there is nothing else to play.
    pub(super) fn add(
        &mut self,
        name: &str,
        is_hidden: bool,
        sheet: Result<Sheet, Fault>,
    ) -> Result<(), Fault> {
        let (cells, bytes) = self.cells_and_bytes;
        let Sheet { rows, hidden_columns, pictures, loose_pictures, .. } = match sheet {
            Err(Fault::TooLarge(limit)) if cells > 0 && self.options.sheet.is_none() => {
                self.extract.report.doubt(message!("doubt-sheet-too-large", sheet = name, limit));
                self.is_full = true;
                Sheet::default()
            }
            other => other?,
        };
        self.cells_and_bytes = (cells + rows.bulk().0, bytes + rows.bulk().1);
        limits::CELLS.check(self.cells_and_bytes.0)?;
        limits::UNPACKED.check(self.cells_and_bytes.1)?;
        let mut report = Report::default();
        if loose_pictures > 1 {
            report.doubt(message!("doubt-loose-pictures", pictures = loose_pictures));
        }
        self.extract.tables.push(Table {
            report,
            rows,
            name: name.into(),
            is_hidden,
            hidden_columns,
            pictures,
            ..Table::default()
        });
        Ok(())
    }

    pub(super) fn finish(self) -> Extract {
        self.extract
    }
}

/// A sheet whose cells come in reading order.
#[derive(Default)]
pub(super) struct Sheet {
    rows: Rows,
    hidden_columns: Vec<usize>,
    pub(super) pictures: Vec<PlacedPicture>,
    /// How many more lie on the page, and in no cell.
    pub(super) loose_pictures: usize,
    /// The number of the row that is being filled.
    row: usize,
}

impl Sheet {
    /// Goes on to the row with this `number`, from 1.
    pub(super) fn begin_row(&mut self, number: usize, is_hidden: bool) -> Result<(), Fault> {
        self.rows.end_row(self.row)?;
        self.row = number;
        if is_hidden {
            self.rows.hide_row();
        }
        Ok(())
    }

    /// Fills a cell of that row. Column A is 0.
    pub(super) fn put(&mut self, column: usize, text: &str, shortfall: Option<Shortfall>) {
        self.rows.skip_to(column);
        self.rows.push_marked(text, shortfall);
    }

    /// Puts the picture at this `path` of the zip into a cell of that row.
    pub(super) fn put_picture(&mut self, column: usize, path: &str, label: &str) {
        let picture = Embedded { path: path.into(), label: label.into(), part: None };
        self.pictures.push(PlacedPicture { row: self.row, column, picture });
    }

    pub(super) fn put_formula_without_value(&mut self, column: usize) {
        self.rows.skip_to(column);
        self.rows.push_attached(Err(RowFault::Formula));
    }

    /// Hides so many `columns` from the `first`.
    pub(super) fn hide_columns(&mut self, first: usize, columns: usize) {
        let is_possible = |column: &usize| limits::COLUMNS.check(*column).is_ok();
        let is_new = first > self.hidden_columns.last().copied().unwrap_or(0)
            || self.hidden_columns.is_empty();
        self.hidden_columns.extend(
            (first..first.saturating_add(columns)).take_while(is_possible).filter(|_| is_new),
        );
    }

    pub(super) fn finish(mut self) -> Result<Self, Fault> {
        self.begin_row(0, false).map(|()| self)
    }
}
