//! One reader for each format, and the choice among them.

mod anki;
mod collection;
mod foreign;
mod h5p;
mod kept;
mod links;
mod list;
mod sheets;

use std::sync::Arc;

use super::files::{Archive, Bundle};
use super::rows::Table;
use super::{Attachment, Fault, Options, limits};

/// Enough to tell any format by.
const START: u64 = 4096;
const ZIP: &[u8] = b"PK\x03\x04";
const EMPTY_ZIP: &[u8] = b"PK\x05\x06";

enum Opened {
    /// A text list or a spreadsheet.
    List(Box<Table>),
    /// Any other zip.
    Zip(Arc<Archive>),
}

/// Reads any one file. A list may name the files that are `around` it.
pub(super) fn read_file(
    file: &Attachment,
    mut around: Bundle,
    options: &Options,
) -> Result<Table, Fault> {
    if kept::is_index(file)? {
        return kept::read_index(file, &mut around);
    }
    let zip = match read_list(file, &mut around, "", options)? {
        Opened::List(table) => return Ok(*table),
        Opened::Zip(zip) => zip,
    };
    foreign::refuse_zip(&zip)?;
    match anki::read_package(&zip)? {
        Some(table) => Ok(table),
        None => read_bundle(Bundle::of(zip.files()), "a zip", options),
    }
}

/// Reads the files of a folder or a zip, which is `what`.
pub(super) fn read_bundle(
    mut bundle: Bundle,
    what: &'static str,
    options: &Options,
) -> Result<Table, Fault> {
    if let Some(table) = kept::read(&mut bundle)? {
        return Ok(table);
    }
    match h5p::read(&mut bundle)? {
        Some(table) => Ok(table),
        None => collection::read(bundle, what, options),
    }
}

/// Reads a text list or a spreadsheet that lies in `folder` of `around`.
fn read_list(
    file: &Attachment,
    around: &mut Bundle,
    folder: &str,
    options: &Options,
) -> Result<Opened, Fault> {
    let start = file.read_start(START)?;
    let mut table = if start.starts_with(ZIP) || start.starts_with(EMPTY_ZIP) {
        let zip = file.unzip()?;
        let Some(table) = sheets::read_zipped(file, &zip, options)? else {
            return Ok(Opened::Zip(zip));
        };
        table
    } else if start.starts_with(sheets::COMPOUND_FILE) {
        sheets::read_xls(file, options)?
    } else {
        foreign::refuse(&start)?;
        list::read(&file.read(limits::LIST)?, around, folder, options)?
    };
    links::follow(&mut table, around, folder);
    Ok(Opened::List(table.into()))
}
