//! Turns the cells of a list that name files into pictures and sounds.

use parlour_core::deck::Face;
use parlour_core::message;

use crate::decks::cell_text::{self, Link};
use crate::decks::extract::{Extract, Table};
use crate::decks::files::Bundle;
use crate::decks::rows::Shortfall;
use crate::decks::{Files, Report};

pub(super) fn follow(extract: &mut Extract, around: &mut Bundle, folder: &str) {
    for table in &mut extract.tables {
        follow_in(table, (around, folder), &mut extract.files, &mut extract.report);
    }
}

/// If no name leads to a file, they all stay text: the list may be about files.
fn follow_in(
    table: &mut Table,
    (around, folder): (&mut Bundle, &str),
    files: &mut Files,
    report: &mut Report,
) {
    let is_export =
        table.rows.iter().next().is_some_and(|first| cell_text::is_export_header(first.labels()));
    let mut leads_anywhere = !files.is_empty();
    let found = table.rows.find_attachments(|text| {
        if is_export && let Some(text) = cell_text::unguarded(text) {
            return Some(Ok(Face::text(text)));
        }
        let link = Link::in_cell(text)?;
        let attached = match link.built_in() {
            Some(face) => Ok(face),
            None => around.attach((folder, link.target), link.label, files),
        };
        leads_anywhere |= attached.is_ok();
        Some(attached)
    });
    match found.iter().find_map(|(_, attached)| attached.as_ref().err()) {
        Some(first) if !leads_anywhere && !is_export => {
            report.remarks.push(message!(
                "remark-names-stay-text",
                cells = found.len(),
                example = first
            ));
            table.rows.mark(found.into_iter().map(|(cell, _)| cell), Shortfall::FileName);
        }
        _ => table.rows.attach(found),
    }
}
