//! An `.ods` sheet, which stores each cell's text as it is shown.
//!
//! calamine drops that text, so that 50% would be 0.5, and unrolls repeated cells up to gigabytes.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::workbook::{Sheet, WHAT, Workbook};
use crate::decks::rows::Rows;
use crate::decks::{Attachment, Fault, limits};

pub(super) struct Ods {
    xml: String,
    /// Each sheet's name, and where its contents start.
    sheets: Vec<(String, usize)>,
}

impl Ods {
    pub(super) fn open(content: &Attachment) -> Result<Self, Fault> {
        let xml =
            String::from_utf8(content.read(limits::UNPACKED)?).map_err(Fault::damaged(WHAT))?;
        let (mut reader, mut sheets) = (reader(&xml), Vec::new());
        loop {
            match next(&mut reader)? {
                Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                    let start =
                        usize::try_from(reader.buffer_position()).map_err(Fault::damaged(WHAT))?;
                    sheets.push((attribute(&tag, "table:name").unwrap_or_default(), start));
                    reader.read_to_end(tag.name()).map_err(Fault::damaged(WHAT))?;
                }
                Event::Eof => return Ok(Self { xml, sheets }),
                _ => {}
            }
        }
    }
}

impl Workbook for Ods {
    fn sheets(&self) -> Vec<Sheet> {
        self.sheets.iter().map(|(name, _)| Sheet { name: name.clone(), is_hidden: false }).collect()
    }

    fn rows(&mut self, sheet: usize) -> Result<Rows, Fault> {
        let mut reader = reader(self.xml.get(self.sheets[sheet].1..).unwrap_or_default());
        let (mut rows, mut number) = (Rows::default(), 1_usize);
        loop {
            match next(&mut reader)? {
                Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                    let times = repeats(&tag, "table:number-rows-repeated");
                    let cells = filled_cells(&mut reader)?;
                    for copy in (0..times).take_while(|_| !cells.is_empty()) {
                        limits::ROWS.check(times)?;
                        for (column, text) in &cells {
                            rows.skip_to(*column);
                            rows.push(text);
                        }
                        rows.end_row(number.saturating_add(copy))?;
                    }
                    number = number.saturating_add(times);
                }
                Event::End(tag) if tag.name().as_ref() == "table:table" => return Ok(rows),
                Event::Eof => return Ok(rows),
                _ => {}
            }
        }
    }
}

/// The rest of a row: the column and the text of each cell that has any.
fn filled_cells(reader: &mut Reader<&[u8]>) -> Result<Vec<(usize, String)>, Fault> {
    let (mut cells, mut column, mut bytes) = (Vec::new(), 0_usize, 0_usize);
    while let Some(tag) = next_child(reader)? {
        let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated"));
        let text = cell_text(reader, &tag)?;
        if !text.trim().is_empty() {
            limits::COLUMNS.check(end)?;
            bytes = bytes.saturating_add(text.len().saturating_mul(end - column));
            limits::LIST.check(bytes)?;
            cells.extend((column..end).map(|column| (column, text.clone())));
        }
        column = end;
    }
    Ok(cells)
}

fn next_child<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Option<BytesStart<'a>>, Fault> {
    loop {
        match next(reader)? {
            Event::Start(tag) => return Ok(Some(tag)),
            Event::End(_) | Event::Eof => return Ok(None),
            _ => {}
        }
    }
}

/// The rest of a cell. A program that writes no text for it still writes its value.
fn cell_text(reader: &mut Reader<&[u8]>, cell: &BytesStart<'_>) -> Result<String, Fault> {
    let mut text = String::new();
    loop {
        match next(reader)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "office:annotation" | "draw:frame" | "text:ruby-text" => {
                    reader.read_to_end(tag.name()).map_err(Fault::damaged(WHAT))?;
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(words) => text += &words.xml10_content(),
            Event::CData(words) => text += &words.xml10_content(),
            Event::GeneralRef(entity) => {
                text += &escape::unescape(&format!("&{};", entity.xml10_content()))
                    .map_err(Fault::damaged(WHAT))?;
            }
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => break,
            _ => {}
        }
    }
    if attribute(cell, "calcext:value-type").is_some_and(|kind| kind == "error") {
        text.clear();
    } else if text.trim().is_empty() {
        let values = ["office:string-value", "office:date-value", "office:value"];
        text = values.iter().find_map(|name| attribute(cell, name)).unwrap_or_default();
    }
    Ok(text)
}

fn reader(xml: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    // A sheet is read from just inside its opening tag.
    reader.config_mut().allow_unmatched_ends = true;
    reader
}

fn next<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Event<'a>, Fault> {
    reader.read_event().map_err(Fault::damaged(WHAT))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    attribute.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|times| times.parse().ok()).unwrap_or(1)
}
