//! Writes an Excel workbook of one sheet, whose first row is its headings.
//!
//! It is written here because a crate for the whole format would not fit in the page.

use std::fmt::Write as _;
use std::io::{self, Seek, Write};

use jiff::civil::{Date, date};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::words::Direction;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;

/// Every part but the sheet. Number format 49 is "Text", and 14 is the reader's own short date.
const PARTS: [(&str, &str); 5] = [
    (
        "[Content_Types].xml",
        r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
</Types>"#,
    ),
    (
        "_rels/.rels",
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/>
</Relationships>"#,
    ),
    (
        "xl/workbook.xml",
        r#"<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<sheets><sheet name="SHEET_NAME" sheetId="1" r:id="rId1"/></sheets>
</workbook>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles" Target="styles.xml"/>
</Relationships>"#,
    ),
    (
        "xl/styles.xml",
        r#"<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="5">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" applyAlignment="1"><alignment horizontal="center"/></xf>
<xf numFmtId="14" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment horizontal="center"/></xf>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"#,
    ),
];

const SHEET_START: &str =
    r#"<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">"#;
const FROZEN_HEADINGS: &str =
    r#"<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>"#;
const SHEET_END: &str = "</sheetData></worksheet>";

/// A workbook holds a date as the number of days since this one.
const FIRST_DATE: Date = date(1899, 12, 30);

/// A place in the `cellXfs` of [`PARTS`].
#[derive(Clone, Copy)]
pub(crate) enum Style {
    General = 0,
    /// What is typed here stays as it is, so `1/2` does not become a date.
    Text = 1,
    Heading = 2,
    /// It is centred, since at the end of a wide column it would seem to be under the next heading.
    Number = 3,
    Date = 4,
}

#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// In the widths of a digit.
    pub(crate) width: usize,
    /// That of the cells which somebody fills in later.
    pub(crate) style: Style,
}

pub(crate) enum Value {
    Empty,
    /// It is never run as a formula, whatever it starts with.
    Text(String),
    Count(usize),
    /// It is rounded to two places.
    Decimal(f32),
    Date(Date),
}

/// A workbook that is being filled, a row at a time. It has at most 26 columns.
pub(crate) struct Workbook {
    sheet_name: String,
    sheet: String,
    rows: usize,
}

// Writing to a string cannot fail, so the results of `write!` to the sheet are dropped.
impl Workbook {
    pub(crate) fn new(sheet_name: &str, columns: &[Column], direction: Direction) -> Self {
        let is_mirrored = direction == Direction::RightToLeft;
        let mut sheet = format!(
            r#"{DECLARATION}
{SHEET_START}<sheetViews><sheetView workbookViewId="0" rightToLeft="{}">{FROZEN_HEADINGS}</sheetView></sheetViews><cols>"#,
            u8::from(is_mirrored)
        );
        for (number, &Column { width, style }) in (1..).zip(columns) {
            let _ = write!(
                sheet,
                r#"<col min="{number}" max="{number}" width="{width}" style="{}" customWidth="1"/>"#,
                style as u8
            );
        }
        sheet += "</cols><sheetData>";
        Self { sheet_name: quick_xml::escape::escape(sheet_name).into(), sheet, rows: 0 }
    }

    pub(crate) fn push_row(&mut self, values: impl IntoIterator<Item = Value>) {
        self.rows += 1;
        let row = self.rows;
        let _ = write!(self.sheet, r#"<row r="{row}">"#);
        for (column, value) in ('A'..='Z').zip(values) {
            let (style, contents) = match value {
                Value::Empty => continue,
                Value::Text(text) => (
                    if row == 1 { Style::Heading } else { Style::Text },
                    format!(r#" t="inlineStr"><is><t>{}</t></is>"#, escaped(&text)),
                ),
                Value::Count(count) => (Style::Number, format!("><v>{count}</v>")),
                Value::Decimal(number) => (Style::Number, format!("><v>{number:.2}</v>")),
                Value::Date(date) => {
                    let days = date.duration_since(FIRST_DATE).as_hours() / 24;
                    (Style::Date, format!("><v>{days}</v>"))
                }
            };
            let _ = write!(self.sheet, r#"<c r="{column}{row}" s="{}"{contents}</c>"#, style as u8);
        }
        self.sheet += "</row>";
    }

    /// The bytes of all its parts, before they are zipped.
    pub(crate) fn unpacked_size(&self) -> usize {
        let others: usize = self.other_parts().map(|(_, xml)| xml.len()).sum();
        others + self.sheet.len() + SHEET_END.len()
    }

    /// Writes the file, and hands back what it was written `to`.
    pub(crate) fn write<W: Write + Seek>(&self, to: W) -> io::Result<W> {
        let (mut zip, options) = (ZipWriter::new(to), SimpleFileOptions::default());
        for (name, xml) in self.other_parts() {
            zip.start_file(name, options)?;
            zip.write_all(xml.as_bytes())?;
        }
        zip.start_file("xl/worksheets/sheet1.xml", options)?;
        write!(zip, "{}{SHEET_END}", self.sheet)?;
        Ok(zip.finish()?)
    }

    fn other_parts(&self) -> impl Iterator<Item = (&str, String)> {
        PARTS.into_iter().map(|(name, xml)| {
            (name, format!("{DECLARATION}\n{}", xml.replace("SHEET_NAME", &self.sheet_name)))
        })
    }
}

/// A workbook spells what XML cannot hold as `_x001B_`, and so has to spell the `_` of `_x` so too.
fn escaped(text: &str) -> String {
    let mut spelled = String::new();
    for (at, character) in text.char_indices() {
        if matches!(character, '\0'..' ' | '\u{fffe}' | '\u{ffff}') || text[at..].starts_with("_x")
        {
            let _ = write!(spelled, "_x{:04X}_", u32::from(character));
        } else {
            spelled.push(character);
        }
    }
    quick_xml::escape::partial_escape(spelled).into()
}
