//! Reads a list of whichever kind: text, or a spreadsheet.

use std::sync::Arc;

use super::{foreign, links, list, sheets};
use crate::decks::files::{Archive, Bundle};
use crate::decks::rows::Extract;
use crate::decks::{Attachment, Fault, Options, limits};

/// Enough to tell any format by.
const START: u64 = 4096;

pub(super) enum Opened {
    /// A text list or a spreadsheet.
    List(Box<Extract>),
    /// Any other zip.
    Zip(Arc<Archive>),
}

/// Reads a text list or a spreadsheet that lies in `folder` of `around`.
pub(super) fn read(
    file: &Attachment,
    around: &mut Bundle,
    folder: &str,
    options: &Options,
) -> Result<Opened, Fault> {
    let start = file.read_start(START)?;
    let mut extract = if infer::archive::is_zip(&start) {
        let zip = file.unzip()?;
        let Some(extract) = sheets::read_zipped(file, &zip, options)? else {
            return Ok(Opened::Zip(zip));
        };
        extract
    } else if infer::doc::is_doc(&start) {
        // Any file of Office 97 to 2003 starts this way, and so does a newer one with a password.
        sheets::read_xls(file, options)?
    } else {
        foreign::refuse(&start)?;
        list::read(&file.read(limits::LIST)?, around, folder, options)?
    };
    links::follow(&mut extract, around, folder);
    Ok(Opened::List(extract.into()))
}
