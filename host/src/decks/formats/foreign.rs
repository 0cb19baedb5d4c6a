//! Knows the files that people bring by mistake, and says what to bring instead.

use std::sync::Arc;

use crate::decks::files::Archive;
use crate::decks::{Fault, media};

const PASTE: &str = "copy its word list and paste that, or save the list as CSV or plain text";
const UNPACK: &str = "unpack it and bring the folder, or make a zip of it";

pub(super) const WORD: Fault = Fault::Foreign { what: "a Word document", instead: PASTE };
pub(super) const NOT_TEXT: Fault = Fault::Foreign {
    what: "not text, nor any other kind of deck",
    instead: "bring a list, a spreadsheet, an Anki or H5P package, or a folder of pictures",
};

/// Goes by the `start` of a file that is not a zip.
pub(super) fn refuse(start: &[u8]) -> Result<(), Fault> {
    let (what, instead) = match start {
        _ if start.starts_with(b"%PDF-") => ("a PDF", PASTE),
        _ if start.starts_with(br"{\rtf") => ("a rich-text document", PASTE),
        _ if start.starts_with(b"SQLite format 3\0") => {
            ("a database", "if it is Anki's, export the deck from Anki as an .apkg package")
        }
        _ if start.starts_with(b"\x1f\x8b") => ("a gzip archive", UNPACK),
        _ if start.starts_with(b"7z\xbc\xaf") => ("a 7-Zip archive", UNPACK),
        _ if start.starts_with(b"Rar!\x1a") => ("a RAR archive", UNPACK),
        _ if start.starts_with(b"\xff\xfe\0\0") || start.starts_with(b"\0\0\xfe\xff") => {
            ("UTF-32 text", "save it again as UTF-8")
        }
        _ if media::is_media(start) => {
            ("a single picture or sound", "put two or more in a folder, and bring the folder")
        }
        _ => return Ok(()),
    };
    Err(Fault::Foreign { what, instead })
}

/// Goes by the start of text that would otherwise be read as a list.
pub(super) fn refuse_text(text: &str) -> Result<(), Fault> {
    let start: String = text.trim_start().chars().take(1000).collect();
    let start = start.to_lowercase();
    let squeezed: String = start.split_whitespace().collect();
    let opens_json =
        ["{\"", "[{", "[[\"", "[\""].iter().any(|opening| squeezed.starts_with(opening));
    let opens_page = ["<html", "<table"].iter().any(|tag| squeezed.starts_with(tag))
        && ["><head", "><body", "><tr"].iter().any(|tag| squeezed.contains(tag));
    let (what, instead) = match () {
        () if start.is_empty() => return Err(Fault::Empty),
        () if opens_json && squeezed.contains("\"format\":") && squeezed.contains("\"game\":") => {
            return Err(Fault::Save);
        }
        () if opens_json && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => {
            ("JSON", "bring the pairs as a list, one on each line, such as dog,Hund")
        }
        () if start.starts_with("<!doctype html") || opens_page => ("a web page", PASTE),
        () if start.starts_with("<?xml") || start.starts_with("<svg ") => {
            ("an XML file", "save a list as CSV, or put SVG pictures in a folder and bring that")
        }
        () => return Ok(()),
    };
    Err(Fault::Foreign { what, instead })
}

/// Goes by the entries of a zip that is not a spreadsheet.
pub(super) fn refuse_zip(zip: &Arc<Archive>) -> Result<(), Fault> {
    let has = |name| zip.file(name).is_some();
    let (what, instead) = match () {
        () if has("word/document.xml") => return Err(WORD),
        () if has("ppt/presentation.xml") => ("a PowerPoint presentation", PASTE),
        () if has("xl/workbook.bin") => ("an Excel binary workbook", "save it as .xlsx"),
        () if has("Index/Document.iwa") => {
            ("a Numbers, Pages or Keynote document", "export it as Excel, CSV or plain text")
        }
        () if has("mimetype") && has("content.xml") => {
            ("an OpenDocument text or presentation", PASTE)
        }
        () if has("mimetype") && has("META-INF/container.xml") => ("an e-book", PASTE),
        () => return Ok(()),
    };
    Err(Fault::Foreign { what, instead })
}
