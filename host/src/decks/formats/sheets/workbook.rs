//! What the readers of spreadsheets have in common.

use crate::decks::rows::Rows;
use crate::decks::{Fault, FileKind, limits};

pub(super) const WHAT: FileKind = FileKind::Spreadsheet;

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) is_hidden: bool,
}

pub(super) trait Workbook {
    fn sheets(&self) -> Vec<Sheet>;

    /// The cells as the sheet shows them. Column A is the first, whether or not it is used.
    fn rows(&mut self, sheet: usize) -> Result<Rows, Fault>;
}

/// Makes rows of cells that come in reading order, each with its position from 0.
#[derive(Default)]
pub(super) struct Grid {
    rows: Rows,
    row: usize,
}

impl Grid {
    pub(super) fn put(&mut self, (row, column): (u32, u32), text: &str) -> Result<(), Fault> {
        if row as usize != self.row {
            self.rows.end_row(self.row + 1)?;
            self.row = row as usize;
        }
        if !text.is_empty() {
            limits::COLUMNS.check(self.rows.columns_so_far().max(column as usize) + 1)?;
            self.rows.skip_to(column as usize);
            self.rows.push(text);
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Rows, Fault> {
        self.rows.end_row(self.row + 1).map(|()| self.rows)
    }
}

pub(super) fn sheets_of(metadata: &[calamine::Sheet]) -> Vec<Sheet> {
    let sheet = |sheet: &calamine::Sheet| Sheet {
        name: sheet.name.clone(),
        is_hidden: sheet.visible != calamine::SheetVisible::Visible,
    };
    metadata.iter().map(sheet).collect()
}
