//! Turns the cells of a list that name files into pictures and sounds.

use parlour_core::deck::Face;
use parlour_core::message;

use crate::decks::cell_text::{self, EXPORT_HEADER, Link};
use crate::decks::files::Bundle;
use crate::decks::rows::Extract;

/// If no name leads to a file, they all stay text: the list may be about files.
pub(super) fn follow(extract: &mut Extract, around: &mut Bundle, folder: &str) {
    let is_export =
        extract.rows.iter().next().is_some_and(|first| first.labels().eq(EXPORT_HEADER));
    let mut leads_anywhere = !extract.files.is_empty();
    let found = extract.rows.find_attachments(|text| {
        if is_export && let Some(text) = cell_text::unguarded(text) {
            return Some(Ok(Face::text(text)));
        }
        let link = Link::in_cell(text)?;
        let attached = match link.built_in() {
            Some(face) => Ok(face),
            None => around.attach((folder, link.target), link.label, &mut extract.files),
        };
        leads_anywhere |= attached.is_ok();
        Some(attached)
    });
    match found.iter().find_map(|(_, attached)| attached.as_ref().err()) {
        Some(first) if !leads_anywhere && !is_export => {
            extract.report.remarks.push(message!(
                "remark-names-stay-text",
                cells = found.len(),
                example = first
            ));
        }
        _ => extract.rows.attach(found),
    }
}
