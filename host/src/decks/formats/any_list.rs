//! Reads a list of whichever kind: text of any sort, a spreadsheet or a document.

use std::sync::Arc;

use super::{
    documents, foreign, json, kvtml, links, list, placed_pictures, reshaping, sheets, sugar,
};
use crate::decks::extract::Extract;
use crate::decks::files::{Archive, Bundle};
use crate::decks::{Attachment, Fault, Options, decoding, limits};

/// Enough to tell any format by.
const START: usize = 4096;

pub(super) enum Opened {
    List(Box<Extract>),
    /// A zip that is neither a spreadsheet nor a document.
    Zip(Arc<Archive>),
}

/// Reads a list that lies in `folder` of `around`.
pub(super) fn read(
    file: &Attachment,
    around: &mut Bundle,
    folder: &str,
    options: &Options,
) -> Result<Opened, Fault> {
    let start = file.read_start(START as u64)?;
    let zip = infer::archive::is_zip(&start).then(|| file.unzip()).transpose()?;
    let mut extract = if let Some(zip) = &zip {
        let spreadsheet = sheets::read_zipped(zip, options)?;
        match spreadsheet
            .map_or_else(|| documents::read_zipped(zip, options), |sheets| Ok(Some(sheets)))?
        {
            Some(extract) => limits::LIST.check(file.size()).map(|()| extract)?,
            None => return Ok(Opened::Zip(zip.clone())),
        }
    } else if infer::doc::is_doc(&start) {
        // Any file of Office 97 to 2003 starts this way, and so does a newer one with a password.
        sheets::read_xls(file, options)?
    } else {
        foreign::refuse(&start)?;
        read_text(&file.read(limits::LIST)?, (around, folder), options)?
    };
    reshaping::reshape(&mut extract, options)?;
    links::follow(&mut extract, around, folder);
    if let Some(zip) = &zip {
        placed_pictures::place(&mut extract, zip)?;
    }
    Ok(Opened::List(extract.into()))
}

fn read_text(
    bytes: &[u8],
    media: (&mut Bundle, &str),
    options: &Options,
) -> Result<Extract, Fault> {
    let decoded = decoding::decode(bytes, options.encoding)?;
    let text = list::with_plain_line_ends(&decoded.text);
    let start = text[..text.floor_char_boundary(START)].trim_start();
    let has_root = |root| start.starts_with('<') && start.contains(root);
    // A Markdown table is also a list with pipes, for whoever asks for that.
    let is_plain = options.separator.as_ref().is_some_and(|separator| separator.is("|"));
    let mut extract = if has_root("<kvtml") {
        kvtml::read(&text)?
    } else if has_root("<memorize") {
        sugar::read(&text, media)?
    } else if let Some(extract) =
        foreign::refuse_text(&text).and_then(|()| json::read(&text, options))?
    {
        extract
    } else if documents::is_markdown(&text) && !list::is_ankis(&text) && !is_plain {
        documents::read_markdown(&text, options)?
    } else {
        list::read(&text, decoded.has_errors.then_some(decoded.encoding), media, options)?
    };
    decoded.tell(&mut extract.report, options);
    Ok(extract)
}
