//! An OpenDocument text.

use super::document::Document;
use crate::decks::formats::odf::{self, Styles};
use crate::decks::formats::xml::Xml;
use crate::decks::{Fault, FileKind};

pub(super) fn read(content: &str) -> Result<Document, Fault> {
    let (mut xml, mut styles) = (Xml::new(content, FileKind::Document), Styles::default());
    let (mut document, mut is_first_row) = (Document::default(), true);
    while let Some(tag) = xml.next_tag()? {
        match tag.name() {
            "automatic-styles" => styles = Styles::read(&mut xml)?,
            _ if odf::is_beside_the_text(&tag) || styles.hide(&tag) => xml.skip(&tag)?,
            "h" => document
                .push_paragraph(&styles.text(&mut xml)?, tag.number("outline-level").or(Some(1)))?,
            "p" => document.push_paragraph(&styles.text(&mut xml)?, None)?,
            "table" => is_first_row = true,
            "table-row" => {
                let (row, mut cells) = (styles.row(&mut xml)?, Vec::new());
                for (column, picture) in row.pictures {
                    document.put_picture(column, picture);
                }
                for (column, text) in row.cells {
                    cells.resize(column, String::new());
                    cells.push(text.unwrap_or_default());
                }
                document.push_row(cells, std::mem::take(&mut is_first_row))?;
            }
            _ => {}
        }
    }
    Ok(document)
}
