//! Excel's `.xlsx`, a cell at a time, so that one cell far from the rest costs nothing.
//!
//! calamine tells nothing of hidden rows and columns, or of the raised 3 in 10³.

use std::borrow::Cow;
use std::sync::Arc;

use hashbrown::HashSet;

use super::numbers::Formats;
use super::workbook::{Sheet, WHAT, Workbook};
use super::xlsx_pictures::{self, Heights};
use crate::decks::extract::Extract;
use crate::decks::files::Archive;
use crate::decks::formats::markup::Baseline;
use crate::decks::formats::relationships::{Relationships, part_of};
use crate::decks::formats::xml::{Node, Tag, Xml};
use crate::decks::{Fault, Options};

pub(super) const WORKBOOK: &str = "xl/workbook.xml";

pub(super) fn read(zip: &Arc<Archive>, options: &Options) -> Result<Extract, Fault> {
    let part = |path: &str| part_of(zip, path, WHAT);
    let parts = Relationships::of(WORKBOOK, zip, WHAT)?;
    let mut shared = Shared {
        zip,
        // A picture that cannot be found costs no words.
        pictures: xlsx_pictures::in_cells(zip).unwrap_or_default(),
        strings: Strings::read(&part(parts.of_kind("sharedStrings"))?)?,
        formats: read_formats(&part(parts.of_kind("styles"))?)?,
    };
    let (index, mut workbook) = (part(WORKBOOK)?, Workbook::new(options));
    let mut index = Xml::new(&index, WHAT);
    while let Some(tag) = index.next_tag()? {
        match tag.name() {
            "workbookPr" => shared.formats.is_1904 |= tag.is_set("date1904"),
            "sheet" => {
                let name = tag.attribute("name").unwrap_or_default();
                let is_hidden = tag.attribute("state").is_some_and(|state| state != "visible");
                let sheet = match tag.attribute("id").and_then(|id| parts.with_id(&id)) {
                    Some(path) if workbook.wants(&name, is_hidden) => {
                        shared.read_sheet(path, &part(path)?)
                    }
                    _ => Ok(Sheet::default()),
                };
                workbook.add(&name, is_hidden, sheet)?;
            }
            _ => {}
        }
    }
    Ok(workbook.finish())
}

fn read_formats(styles: &str) -> Result<Formats, Fault> {
    let (mut xml, mut formats) = (Xml::new(styles, WHAT), Formats::default());
    while let Some(tag) = xml.next_tag()? {
        match (tag.name(), tag.number("numFmtId"), tag.attribute("formatCode")) {
            ("numFmt", Some(id), Some(code)) => drop(formats.codes.insert(id, code.into())),
            ("xf", id, _) => formats.of_style.push(id.unwrap_or(0)),
            // These have formats too, but no cell points to them.
            ("cellStyleXfs" | "dxfs", ..) => xml.skip(&tag)?,
            _ => {}
        }
    }
    Ok(formats)
}

/// The texts that cells name by number, all in one string.
#[derive(Default)]
struct Strings {
    text: String,
    ends: Vec<usize>,
}

impl Strings {
    fn read(part: &str) -> Result<Self, Fault> {
        let (mut xml, mut strings) = (Xml::new(part, WHAT), Self::default());
        while let Some(tag) = xml.next_tag()? {
            if tag.name() == "si" {
                push_rich_text(&mut xml, "si", &mut strings.text)?;
                strings.ends.push(strings.text.len());
            }
        }
        Ok(strings)
    }

    fn get(&self, index: usize) -> Option<&str> {
        let start = index.checked_sub(1).map_or(Some(&0), |before| self.ends.get(before))?;
        Some(&self.text[*start..*self.ends.get(index)?])
    }
}

/// Appends the runs of text inside the tag with this `name`, which has just opened.
fn push_rich_text(xml: &mut Xml<'_>, name: &str, to: &mut String) -> Result<(), Fault> {
    let mut baseline = Baseline::Normal;
    while let Some(tag) = xml.next_tag_in(name)? {
        match tag.name() {
            "t" => baseline.push(to, &unescaped(xml.text()?)),
            "r" => baseline = Baseline::Normal,
            "vertAlign" => baseline = Baseline::named(&tag.attribute("val").unwrap_or_default()),
            // The reading of a Japanese word.
            "rPh" => xml.skip(&tag)?,
            _ => {}
        }
    }
    Ok(())
}

/// A workbook spells what XML cannot hold as `_x001B_`.
fn unescaped(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('_') {
        return text;
    }
    let (mut plain, mut rest) = (String::new(), &*text);
    while let Some((before, after)) = rest.split_once("_x") {
        let digits = after.get(..5).and_then(|digits| digits.strip_suffix('_'));
        let character =
            digits.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        plain += before;
        plain.extend(character.map_or(vec!['_', 'x'], |character| vec![character]));
        rest = &after[if character.is_some() { 5 } else { 0 }..];
    }
    (plain + rest).into()
}

/// The column, from 0, and the row, from 1, of an address such as `B7`.
fn place_of(address: &str) -> Option<(usize, usize)> {
    let (letters, digits) = address.split_at(address.find(|c: char| !c.is_ascii_uppercase())?);
    let column = letters
        .bytes()
        .take(4)
        .fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1);
    Some((column.checked_sub(1)?, digits.parse().ok()?))
}

/// The cells that lie under a merged one. They are listed after all the rows.
fn covered_cells(part: &str) -> Result<HashSet<(usize, usize)>, Fault> {
    const MOST: usize = 100_000;
    let after_rows = part.rfind("sheetData>").map_or("", |end| &part[end..]);
    let (mut xml, mut covered, mut room) = (Xml::new(after_rows, WHAT), HashSet::new(), MOST);
    while let Some(tag) = xml.next_tag()? {
        let range = tag.attribute("ref").filter(|_| tag.name() == "mergeCell").unwrap_or_default();
        let corners =
            range.split_once(':').and_then(|(first, last)| place_of(first).zip(place_of(last)));
        if let Some(((left, top), (right, bottom))) =
            corners.filter(|((left, _), (right, _))| left <= right)
        {
            let cells =
                (top..=bottom).flat_map(|row| (left..=right).map(move |column| (column, row)));
            covered.extend(cells.skip(1).take(room).inspect(|_| room -= 1));
        }
    }
    Ok(covered)
}

/// What the sheets of a workbook share.
struct Shared<'a> {
    zip: &'a Arc<Archive>,
    /// Where the pictures are that cells name by number, from 1.
    pictures: Vec<Option<String>>,
    strings: Strings,
    formats: Formats,
}

impl Shared<'_> {
    /// Reads the `part` that is at `path`.
    fn read_sheet(&self, path: &str, part: &str) -> Result<Sheet, Fault> {
        let (mut xml, mut sheet, covered) =
            (Xml::new(part, WHAT), Sheet::default(), covered_cells(part)?);
        let (mut row, mut next_column) = (0_usize, 0_usize);
        let others = Relationships::of(path, self.zip, WHAT).unwrap_or_default();
        let (drawing, mut heights) = (others.of_kind("drawing"), Heights::new());
        while let Some(tag) = xml.next_tag_in("sheetData")? {
            match tag.name() {
                "c" => {
                    let cell = CellTag::of(&tag, next_column);
                    next_column = cell.column + 1;
                    if covered.contains(&(cell.column, row)) {
                        xml.skip(&tag)?;
                    } else {
                        self.read_cell(&mut xml, &cell, &mut sheet)?;
                    }
                }
                "row" => {
                    (row, next_column) = (tag.number("r").unwrap_or(row.saturating_add(1)), 0);
                    sheet.begin_row(row, tag.is_set("hidden"))?;
                    if !drawing.is_empty() {
                        heights.extend(
                            tag.attribute("ht")
                                .and_then(|points| Some((row, points.parse::<f64>().ok()?))),
                        );
                    }
                }
                "col" if tag.is_set("hidden") => {
                    let [first, last] = ["min", "max"].map(|end| tag.number(end).unwrap_or(0));
                    sheet.hide_columns(
                        first.saturating_sub(1),
                        last.saturating_sub(first).saturating_add(1),
                    );
                }
                _ => {}
            }
        }
        if !drawing.is_empty() {
            sheet
                .pictures
                .extend(xlsx_pictures::floating(self.zip, drawing, &heights).unwrap_or_default());
        }
        sheet.finish()
    }

    fn read_cell(
        &self,
        xml: &mut Xml<'_>,
        cell: &CellTag<'_>,
        sheet: &mut Sheet,
    ) -> Result<(), Fault> {
        let (mut value, mut has_formula) = (Cow::Borrowed(""), false);
        while let Some(node) = xml.next()? {
            match node {
                Node::Open(tag) if tag.name() == "v" => value = xml.text()?,
                Node::Open(tag) if tag.name() == "is" => push_rich_text(xml, "is", value.to_mut())?,
                Node::Open(tag) => has_formula |= tag.name() == "f",
                Node::Close(tag) if tag.name() == "c" => break,
                _ => {}
            }
        }
        if let Some(Some(path)) =
            cell.metadata.checked_sub(1).and_then(|place| self.pictures.get(place))
        {
            sheet.put_picture(cell.column, path, "");
            return Ok(());
        }
        let (text, shortfall) = match (&*cell.kind, value.trim()) {
            // A formula may well give an empty text.
            ("str", _) => (unescaped(value), None),
            (_, "") if has_formula => {
                sheet.put_formula_without_value(cell.column);
                return Ok(());
            }
            ("s", index) => (
                index
                    .parse()
                    .ok()
                    .and_then(|index| self.strings.get(index))
                    .unwrap_or_default()
                    .into(),
                None,
            ),
            ("b", truth) => (if truth == "0" { "FALSE" } else { "TRUE" }.into(), None),
            ("e", _) => ("".into(), None),
            ("d", moment) => (moment.trim_end_matches("T00:00:00").replace('T', " ").into(), None),
            ("" | "n", digits) if let Ok(number) = digits.parse() => {
                let (text, shortfall) = self.formats.show(number, cell.style);
                (text.into(), shortfall)
            }
            _ => (value, None),
        };
        sheet.put(cell.column, &text, shortfall);
        Ok(())
    }
}

/// What the tag of a cell says.
struct CellTag<'a> {
    column: usize,
    style: usize,
    kind: Cow<'a, str>,
    /// The number of what it holds in place of a value, or 0.
    metadata: usize,
}

impl<'a> CellTag<'a> {
    /// One that has no address is in the `next_column`.
    fn of(tag: &'a Tag<'_>, next_column: usize) -> Self {
        let mut cell = Self { column: next_column, style: 0, kind: "".into(), metadata: 0 };
        for (name, value) in tag.raw_attributes() {
            match name {
                "r" => cell.column = place_of(&value).map_or(next_column, |(column, _)| column),
                "s" => cell.style = value.parse().unwrap_or(0),
                "t" => cell.kind = value,
                "vm" => cell.metadata = value.parse().unwrap_or(0),
                _ => {}
            }
        }
        cell
    }
}
