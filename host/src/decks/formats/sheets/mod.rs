//! Spreadsheets, whichever program wrote them. Each sheet is a table of the cells as it shows them.

mod biff;
mod calendar;
mod numbers;
mod ods;
mod workbook;
mod xls;
mod xlsx;
mod xlsx_pictures;

use std::sync::Arc;

#[cfg(target_family = "wasm")]
pub(super) use self::xls::Xls;
pub(super) use self::xls::read as read_xls;
use super::odf;
use crate::decks::extract::Extract;
use crate::decks::files::Archive;
use crate::decks::{Fault, Options, limits};

/// `None` if the zip is not a spreadsheet.
pub(super) fn read_zipped(zip: &Arc<Archive>, options: &Options) -> Result<Option<Extract>, Fault> {
    let ods = odf::content_of(zip, "spreadsheet")?;
    if ods.is_none() && zip.file(xlsx::WORKBOOK).is_none() {
        return Ok(None);
    }
    limits::UNPACKED.check(
        zip.size_where(|name| !name.contains("/media/") && !name.starts_with("Pictures/")),
    )?;
    match ods {
        Some(content) => ods::read(&content, options),
        None => xlsx::read(zip, options),
    }
    .map(Some)
}
