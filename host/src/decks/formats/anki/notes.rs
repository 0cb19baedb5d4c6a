//! Turns the fields of notes into rows.

use super::cloze;
use crate::decks::files::Bundle;
use crate::decks::formats::markup::Field;
use crate::decks::rows::Rows;
use crate::decks::{Fault, Files};

/// Puts notes into rows.
pub(in crate::decks::formats) struct Notes<'a> {
    pub(in crate::decks::formats) is_html: bool,
    /// The files that fields may name, and the folder there that the names start from.
    pub(in crate::decks::formats) media: (&'a mut Bundle, &'a str),
    pub(in crate::decks::formats) files: &'a mut Files,
}

impl Notes<'_> {
    /// Adds a note's row, or a row for each of its cloze deletions. The fields that are not on its
    /// `front` may be shortened.
    pub(in crate::decks::formats) fn push(
        &mut self,
        rows: &mut Rows,
        number: usize,
        fields: &[&str],
        front: &[usize],
    ) -> Result<(), Fault> {
        let cloze = fields.iter().position(|field| field.contains("{{c"));
        let cards = cloze.map(|at| cloze::cards(fields[at])).unwrap_or_default();
        let Some(at) = cloze.filter(|_| !cards.is_empty()) else {
            return self.push_row(rows, number, fields, front);
        };
        for [gapped, answer] in &cards {
            let after = fields.get(at + 2..).unwrap_or_default();
            self.push_row(
                rows,
                number,
                &[&fields[..at], &[gapped, answer], after].concat(),
                &[at],
            )?;
        }
        Ok(())
    }

    fn push_row(
        &mut self,
        rows: &mut Rows,
        number: usize,
        fields: &[&str],
        front: &[usize],
    ) -> Result<(), Fault> {
        for (column, source) in fields.iter().enumerate() {
            let mut field =
                if self.is_html { Field::of_html(source) } else { Field::of_text(source) };
            if !front.contains(&column) {
                field.shorten();
            }
            let (bundle, folder) = &mut self.media;
            let names = field.media.iter().map(|(file, label)| (file.as_str(), label.as_str()));
            field.push_with(bundle.attach_together(folder, names, self.files), rows);
        }
        rows.end_row(number)
    }
}
