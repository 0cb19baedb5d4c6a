//! The choice of what to save results or progress as.

use parlour_host::SpreadsheetKind;

use crate::services::words::label;
use crate::widgets::Button;

pub(super) fn save_buttons() -> [(SpreadsheetKind, Button<'static>); 2] {
    SpreadsheetKind::ALL.map(|kind| {
        let label = match kind {
            SpreadsheetKind::Workbook => label!("spreadsheet-save-workbook"),
            SpreadsheetKind::Csv => label!("spreadsheet-save-csv"),
        };
        (kind, Button::new(label))
    })
}
