//! An `.ods` workbook, which stores each cell's text as it is shown.
//!
//! calamine drops that text, so that 50% would be 0.5, and unrolls repeated cells up to gigabytes.

use super::workbook::{Sheet, WHAT, Workbook};
use crate::decks::extract::{Extract, PlacedPicture};
use crate::decks::formats::odf;
use crate::decks::formats::odf::Styles;
use crate::decks::formats::odf::TableRow;
use crate::decks::formats::xml::{self, Xml};
use crate::decks::{Attachment, Fault, Options, limits};

pub(super) fn read(content: &Attachment, options: &Options) -> Result<Extract, Fault> {
    let text = xml::text_of(content, WHAT)?;
    let (mut xml, mut styles, mut workbook) =
        (Xml::new(&text, WHAT), Styles::default(), Workbook::new(options));
    while let Some(tag) = xml.next_tag()? {
        match tag.name() {
            "automatic-styles" => styles = Styles::read(&mut xml)?,
            "table" => {
                let (name, is_hidden) =
                    (tag.attribute("name").unwrap_or_default(), styles.hide(&tag));
                let sheet = if workbook.wants(&name, is_hidden) {
                    read_sheet(&mut xml, &styles)
                } else {
                    xml.skip(&tag).map(|()| Sheet::default())
                };
                workbook.add(&name, is_hidden, sheet)?;
            }
            _ => {}
        }
    }
    Ok(workbook.finish())
}

fn read_sheet(xml: &mut Xml<'_>, styles: &Styles) -> Result<Sheet, Fault> {
    let (mut sheet, mut number, mut column) = (Sheet::default(), 1_usize, 0_usize);
    while let Some(tag) = xml.next_tag_in("table")? {
        match tag.name() {
            "table-column" => {
                let times = tag.number("number-columns-repeated").unwrap_or(1);
                if styles.hide(&tag) {
                    sheet.hide_columns(column, times);
                }
                column = column.saturating_add(times);
            }
            "table-row" => {
                let times = tag.number("number-rows-repeated").unwrap_or(1);
                let TableRow { cells, pictures } = styles.row(xml)?;
                for (column, picture) in pictures {
                    sheet.pictures.push(PlacedPicture { row: number, column, picture });
                }
                for copy in (0..times).take_while(|_| !cells.is_empty()) {
                    limits::ROWS.check(times)?;
                    sheet.begin_row(number.saturating_add(copy), styles.hide(&tag))?;
                    for (column, text) in &cells {
                        match text {
                            Some(text) => sheet.put(*column, text, None),
                            None => sheet.put_formula_without_value(*column),
                        }
                    }
                }
                number = number.saturating_add(times);
            }
            "shapes" => {
                let mut pictures = 0_usize;
                while let Some(shape) = xml.next_tag_in("shapes")? {
                    pictures += usize::from(shape.name() == "image");
                }
                sheet.loose_pictures = pictures;
            }
            _ if odf::is_beside_the_text(&tag) => xml.skip(&tag)?,
            _ => {}
        }
    }
    sheet.finish()
}
