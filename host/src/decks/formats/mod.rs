//! One reader for each format, and the choice among them.

mod anki;
mod any_list;
mod collection;
mod documents;
mod foreign;
mod h5p;
mod json;
mod kept;
mod kvtml;
mod links;
mod list;
mod markup;
mod odf;
mod picture_grid;
mod placed_pictures;
mod relationships;
mod reshaping;
mod sheets;
mod sugar;
mod xml;

use self::any_list::Opened;
use super::extract::Extract;
use super::files::Bundle;
use super::{Attachment, Fault, Options, Report, SourceKind};

/// Reads any one file. A list may name the files that are `around` it.
pub(super) fn read_file(
    file: &Attachment,
    around: &mut Bundle,
    options: &Options,
) -> Result<Extract, Fault> {
    if kept::is_index(file)? {
        return kept::read_index(file, around);
    }
    let zip = match any_list::read(file, around, "", options)? {
        Opened::List(extract) => return Ok(*extract),
        Opened::Zip(zip) => zip,
    };
    foreign::refuse_zip(&zip)?;
    if let Some(extract) = anki::read_package(&zip)? {
        return Ok(extract);
    }
    let mut names = Report::default();
    let mut extract =
        read_bundle(Bundle::of(zip.files(options, &mut names)?), SourceKind::Zip, options)?;
    extract.report.encoding = extract.report.encoding.or(names.encoding);
    extract.report.absorb(&names);
    Ok(extract)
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
    if let Some(extract) = sugar::read_bundle(&mut bundle)? {
        return Ok(extract);
    }
    match h5p::read(&mut bundle)? {
        Some(extract) => Ok(extract),
        None => collection::read(bundle, kind, options),
    }
}

/// Runs the rare reader with this `name` for the page, with its `settings` and its output in JSON.
#[cfg(target_family = "wasm")]
pub fn serve_rare_reader(name: &str, settings: &str, bytes: &[u8]) -> Option<String> {
    use super::decoding::CodePage;
    use super::rare::RareReader;
    let readers = [CodePage::serve, documents::Markdown::serve, sheets::Xls::serve];
    readers.iter().find_map(|serve| serve(name, settings, bytes))
}
