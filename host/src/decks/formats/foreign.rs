//! Knows the files that people bring by mistake, and says what to bring instead.

use std::sync::Arc;

use infer::archive;
use parlour_core::message;
use parlour_core::words::Message;

use crate::decks::files::Archive;
use crate::decks::{Attachment, Fault, file_name, index, media};
use crate::unicode;

fn paste() -> Message {
    message!("instead-paste")
}

fn unpack() -> Message {
    message!("instead-unpack")
}

pub(super) fn old_word() -> Fault {
    Fault::Foreign { what: message!("foreign-word"), instead: message!("instead-of-word") }
}

pub(super) fn not_text() -> Fault {
    Fault::Foreign { what: message!("foreign-binary"), instead: message!("instead-of-binary") }
}

/// Goes by the `start` of a file that is not a zip.
pub(super) fn refuse(start: &[u8]) -> Result<(), Fault> {
    // Some formats start with a few letters, as a word might. Text has no NUL.
    let is_binary = start.contains(&0);
    let (what, instead) = if start.starts_with(b"%") && archive::is_pdf(start) {
        (message!("foreign-pdf"), paste())
    } else if archive::is_rtf(start) {
        (message!("foreign-rtf"), paste())
    } else if is_binary && archive::is_sqlite(start) {
        (message!("foreign-database"), message!("instead-of-database"))
    } else if archive::is_gz(start) {
        (message!("foreign-gzip"), unpack())
    } else if archive::is_7z(start) {
        (message!("foreign-7z"), unpack())
    } else if archive::is_rar(start) {
        (message!("foreign-rar"), unpack())
    } else if start.starts_with(b"\xff\xfe\0\0") || start.starts_with(b"\0\0\xfe\xff") {
        (message!("foreign-utf-32"), message!("remedy-utf-8"))
    } else if is_binary && media::is_media(start) {
        (message!("foreign-media"), message!("instead-of-media"))
    } else {
        return Ok(());
    };
    Err(Fault::Foreign { what, instead })
}

/// Goes by the start of text that would otherwise be read as a list.
pub(super) fn refuse_text(text: &str) -> Result<(), Fault> {
    let start: String = text.trim_start().chars().take(1000).collect();
    let start = start.to_lowercase();
    let squeezed: String = start.split_whitespace().collect();

    let opens_page = ["<html", "<table"].iter().any(|tag| squeezed.starts_with(tag))
        && ["><head", "><body", "><tr"].iter().any(|tag| squeezed.contains(tag));
    if is_binary(text) {
        return Err(not_text());
    }
    if start.is_empty() {
        return Err(Fault::Empty);
    }
    if has_format_number(&squeezed) && squeezed.contains("\"game\":") {
        return Err(Fault::Save);
    }
    let (what, instead) = if start.starts_with("<!doctype html") || opens_page {
        (message!("foreign-html"), paste())
    } else if start.starts_with("<?xml") || start.starts_with("<svg ") {
        (message!("foreign-xml"), message!("instead-of-xml"))
    } else {
        return Ok(());
    };
    Err(Fault::Foreign { what, instead })
}

/// Whether some JSON with no spaces starts as Parlour's own does. A word list may have "format" too.
fn has_format_number(squeezed: &str) -> bool {
    let values = squeezed.split("\"format\":").skip(1);
    squeezed.starts_with('{') && values.take(1).any(|value| value.starts_with(char::is_numeric))
}

impl Attachment {
    /// Whether it is meant as a saved game, even if it is damaged or missing: it is named as one, and
    /// is not JSON of any other kind.
    pub fn is_meant_as_save(&self) -> bool {
        const START: u64 = 1000;
        let is_save = |start: Vec<u8>| {
            let squeezed: String = unicode::text(&start).split_whitespace().collect();
            !squeezed.starts_with(['{', '['])
                || has_format_number(&squeezed)
                    && (squeezed.contains("\"game\":") || squeezed.len() < 100)
        };
        file_name::ends_in(self.name(), &["json"])
            && self.name() != index::NAME
            && self.read_start(START).ok().is_none_or(is_save)
    }
}

/// A list may have the odd control character, but one byte in nine of packed data is one.
fn is_binary(text: &str) -> bool {
    const SAMPLE: usize = 256 * 1024;
    let sample = || text.bytes().take(SAMPLE);
    let controls = sample().filter(|byte| matches!(byte, 0..=6 | 14..=26 | 28..=30)).count();
    controls > 4 && controls > sample().len() / 20
}

/// Goes by the entries of a zip that is neither a spreadsheet nor a document.
pub(super) fn refuse_zip(zip: &Arc<Archive>) -> Result<(), Fault> {
    let has = |name| zip.file(name).is_some();
    let (what, instead) = if has("ppt/presentation.xml") {
        (message!("foreign-powerpoint"), paste())
    } else if has("xl/workbook.bin") {
        (message!("foreign-xlsb"), message!("instead-of-xlsb"))
    } else if has("Index/Document.iwa") {
        (message!("foreign-iwork"), message!("instead-of-iwork"))
    } else if has("mimetype") && has("content.xml") {
        (message!("foreign-opendocument"), paste())
    } else if has("mimetype") && has("META-INF/container.xml") {
        (message!("foreign-epub"), paste())
    } else {
        return Ok(());
    };
    Err(Fault::Foreign { what, instead })
}
