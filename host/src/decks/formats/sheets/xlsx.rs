//! Excel's `.xlsx`, a cell at a time, so that one cell far from the rest costs nothing.

use std::io::Cursor;

use calamine::{Reader, SheetType};

use super::numbers;
use super::workbook::{Grid, Sheet, WHAT, Workbook, sheets_of};
use crate::decks::Fault;
use crate::decks::containment::contained;
use crate::decks::rows::Rows;

pub(super) struct Xlsx(calamine::Xlsx<Cursor<Vec<u8>>>);

impl Xlsx {
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        let opened =
            contained(|| calamine::Xlsx::new(Cursor::new(bytes))).map_err(Fault::damaged(WHAT))?;
        opened.map(Self).map_err(Fault::damaged(WHAT))
    }
}

impl Workbook for Xlsx {
    fn sheets(&self) -> Vec<Sheet> {
        sheets_of(self.0.sheets_metadata())
    }

    fn rows(&mut self, sheet: usize) -> Result<Rows, Fault> {
        let (sheet, is_1904) = (self.0.sheets_metadata()[sheet].clone(), self.0.has_1904_epoch());
        let mut grid = Grid::default();
        if sheet.typ != SheetType::WorkSheet {
            return grid.finish();
        }
        let read = || {
            let mut cells =
                self.0.worksheet_cells_reader(&sheet.name).map_err(Fault::damaged(WHAT))?;
            while let Some((cell, style)) =
                cells.next_cell_with_style_id().map_err(Fault::damaged(WHAT))?
            {
                let format =
                    cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                grid.put(cell.get_position(), &numbers::shown(cell.get_value(), format, is_1904))?;
            }
            grid.finish()
        };
        contained(read).map_err(Fault::damaged(WHAT))?
    }
}
