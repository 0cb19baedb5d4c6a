//! An Excel workbook of one sheet, in which every cell is text and stays so when it is edited.
//!
//! It is written here because a crate for the whole format would not fit in the page.

use std::fmt::Write as _;
use std::io::{self, Seek, Write};

use parlour_core::deck::Deck;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::outcome::{Written, check};
use crate::decks::cell_text::{guarded_in_workbook, sheet_name};
use crate::decks::limits;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;

/// Every part but the sheet. Number format 49 is "Text"; style 1 has it, and style 2 is bold too.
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
<cellXfs count="3">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"#,
    ),
];

const SHEET_START: &str = r#"<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<cols><col min="1" max="5" width="36" style="1" customWidth="1"/></cols><sheetData>"#;
const SHEET_END: &str = "</sheetData></worksheet>";

pub(super) fn write(deck: &Deck, to: impl Write + Seek) -> io::Result<Written> {
    let (mut zip, options) = (ZipWriter::new(to), SimpleFileOptions::default());
    for (name, xml) in PARTS {
        zip.start_file(name, options)?;
        write!(zip, "{DECLARATION}\n{}", xml.replace("SHEET_NAME", &sheet_name(deck.languages())))?;
    }
    let mut sheet = format!("{DECLARATION}\n{SHEET_START}");
    for (number, row) in (1..).zip(super::list::rows_of_words(deck, guarded_in_workbook)?) {
        push_row(&mut sheet, number, row);
    }
    sheet += SHEET_END;
    let other_parts: usize = PARTS.iter().map(|(_, xml)| DECLARATION.len() + 1 + xml.len()).sum();
    check(limits::UNPACKED, sheet.len() + other_parts)?;
    zip.start_file("xl/worksheets/sheet1.xml", options)?;
    zip.write_all(sheet.as_bytes())?;
    check(limits::LIST, zip.finish()?.stream_position()?)?;
    Ok(Written::as_labels(deck))
}

fn push_row(sheet: &mut String, number: usize, cells: Vec<String>) {
    let style = if number == 1 { 2 } else { 1 };
    // Writing to a string cannot fail.
    let _ = write!(sheet, r#"<row r="{number}">"#);
    for (column, text) in ('A'..='Z').zip(cells) {
        let text = escaped(&text);
        let _ = write!(
            sheet,
            r#"<c r="{column}{number}" s="{style}" t="inlineStr"><is><t>{text}</t></is></c>"#
        );
    }
    *sheet += "</row>";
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
