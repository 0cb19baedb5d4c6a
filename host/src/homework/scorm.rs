//! A SCORM 1.2 package of one page.

use std::io::{self, Cursor, Write};

use parlour_core::words::is_control;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Homework;

pub(super) fn package(homework: &Homework, page: &str) -> io::Result<Vec<u8>> {
    /// The schema's limit.
    const LONGEST_TITLE: usize = 200;
    // XML has no way to write the last two.
    let is_allowed = |c: &char| !is_control(*c) && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let title: String =
        homework.stock.deck.chars().filter(is_allowed).take(LONGEST_TITLE).collect();
    let title = quick_xml::escape::escape(title);
    let manifest =
        format!(include_str!("../../templates/imsmanifest.xml"), id = homework.id, title = title);

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("imsmanifest.xml", &manifest[..]), ("index.html", page)] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
