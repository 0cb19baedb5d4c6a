//! One reader for each format, and the choice among them.

mod anki;
mod any_list;
mod collection;
mod foreign;
mod h5p;
mod kept;
mod links;
mod list;
mod sheets;

use self::any_list::Opened;
use super::files::Bundle;
use super::rows::Extract;
use super::{Attachment, Fault, Options, SourceKind};

/// Reads any one file. A list may name the files that are `around` it.
pub(super) fn read_file(
    file: &Attachment,
    mut around: Bundle,
    options: &Options,
) -> Result<Extract, Fault> {
    if kept::is_index(file)? {
        return kept::read_index(file, &mut around);
    }
    let zip = match any_list::read(file, &mut around, "", options)? {
        Opened::List(extract) => return Ok(*extract),
        Opened::Zip(zip) => zip,
    };
    foreign::refuse_zip(&zip)?;
    match anki::read_package(&zip)? {
        Some(extract) => Ok(extract),
        None => read_bundle(Bundle::of(zip.files()), SourceKind::Zip, options),
    }
}

/// Reads the files of a folder or a zip, which is of this `kind`.
pub(super) fn read_bundle(
    mut bundle: Bundle,
    kind: SourceKind,
    options: &Options,
) -> Result<Extract, Fault> {
    if let Some(extract) = kept::read(&mut bundle)? {
        return Ok(extract);
    }
    match h5p::read(&mut bundle)? {
        Some(extract) => Ok(extract),
        None => collection::read(bundle, kind, options),
    }
}
