//! What OpenDocument's spreadsheets and texts have in common: styles, paragraphs and rows.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::markup::Baseline;
use super::xml::{Node, Tag, Xml};
use crate::decks::extract::Embedded;
use crate::decks::files::Archive;
use crate::decks::{Attachment, Fault, limits};

/// The part that has the contents, if the zip is a document of this `kind`, such as `text`.
pub(super) fn content_of(zip: &Arc<Archive>, kind: &str) -> Result<Option<Attachment>, Fault> {
    let wanted = format!("application/vnd.oasis.opendocument.{kind}");
    let found = zip.file("mimetype").map(|found| found.read_start(100)).transpose()?;
    Ok(zip
        .file("content.xml")
        .filter(|_| found.is_some_and(|found| found.starts_with(wanted.as_bytes()))))
}

/// What the styles of a document do to the meaning of its text.
#[derive(Default)]
pub(super) struct Styles {
    baselines: HashMap<String, Baseline>,
    hiding: HashSet<String>,
}

impl Styles {
    /// Reads those at the start of the contents, in the tag that has just opened.
    pub(super) fn read(xml: &mut Xml<'_>) -> Result<Self, Fault> {
        let (mut styles, mut name) = (Self::default(), String::new());
        while let Some(tag) = xml.next_tag_in("automatic-styles")? {
            if tag.name() == "style" {
                name = tag.attribute("name").unwrap_or_default().into();
            }
            if tag.attribute("display").is_some_and(|display| matches!(&*display, "false" | "none"))
            {
                styles.hiding.insert(name.clone());
            }
            // It is "super", "sub", or a height in per cent.
            if let Some(position) = tag.attribute("text-position") {
                let height = position.split([' ', '%']).next().unwrap_or_default();
                let baseline = match height.parse::<f64>() {
                    Ok(height) if height > 0.0 => Baseline::Raised,
                    Ok(height) if height < 0.0 => Baseline::Lowered,
                    _ => Baseline::named(height),
                };
                styles.baselines.insert(name.clone(), baseline);
            }
        }
        Ok(styles)
    }

    /// Whether a sheet, a row, a column or some text is not shown.
    pub(super) fn hide(&self, tag: &Tag<'_>) -> bool {
        let by_style =
            tag.attribute("style-name").is_some_and(|style| self.hiding.contains(&*style));
        by_style || tag.attribute("visibility").is_some_and(|visibility| visibility != "visible")
    }

    /// The text that shows inside a tag that has just opened, with a line break after each paragraph.
    pub(super) fn text(&self, xml: &mut Xml<'_>) -> Result<String, Fault> {
        self.text_and_picture(xml).map(|(text, _)| text)
    }

    /// The same, and the first picture there.
    fn text_and_picture(&self, xml: &mut Xml<'_>) -> Result<(String, Option<Embedded>), Fault> {
        let mut picture = None;
        let (mut text, mut open) = (String::new(), vec![Baseline::Normal]);
        while let (Some(&baseline), Some(node)) =
            (open.last(), if open.is_empty() { None } else { xml.next()? })
        {
            match node {
                Node::Open(tag) if tag.name() == "frame" && picture.is_none() => {
                    picture = picture_in_frame(xml)?;
                }
                Node::Open(tag) if is_beside_the_text(&tag) || self.hide(&tag) => xml.skip(&tag)?,
                Node::Open(tag) => {
                    text += match tag.name() {
                        "s" => " ",
                        "tab" => "\t",
                        "line-break" => "\n",
                        _ => "",
                    };
                    let style = tag.attribute("style-name");
                    open.push(
                        style
                            .and_then(|style| self.baselines.get(&*style).copied())
                            .unwrap_or(baseline),
                    );
                }
                Node::Close(tag) => {
                    open.pop();
                    text +=
                        if matches!(tag.name(), "p" | "h") && !open.is_empty() { "\n" } else { "" };
                }
                Node::Text(words) => baseline.push(&mut text, &words.replace('\n', " ")),
            }
        }
        Ok((text, picture))
    }

    /// The rest of a row.
    pub(super) fn row(&self, xml: &mut Xml<'_>) -> Result<TableRow, Fault> {
        let (mut cells, mut pictures, mut column, mut bytes) =
            (Vec::new(), Vec::new(), 0_usize, 0_usize);
        while let Some(tag) = xml.next_tag_in("table-row")? {
            let end = column.saturating_add(tag.number("number-columns-repeated").unwrap_or(1));
            let (text, picture) = self.text_and_picture(xml)?;
            pictures.extend(picture.map(|picture| (column, picture)));
            let text = shown_in(&tag, text);
            if text.as_ref().is_none_or(|text| !text.trim().is_empty()) {
                limits::COLUMNS.check(end)?;
                let length = text.as_ref().map_or(0, String::len);
                bytes = bytes.saturating_add(length.saturating_mul(end - column));
                limits::LIST.check(bytes)?;
                cells.extend((column..end).map(|column| (column, text.clone())));
            }
            column = end;
        }
        Ok(TableRow { cells, pictures })
    }
}

/// What a row has, each with its column.
pub(super) struct TableRow {
    /// The text of each cell that has any, or `None` for a formula with no value.
    pub(super) cells: Vec<(usize, Option<String>)>,
    pub(super) pictures: Vec<(usize, Embedded)>,
}

/// Reads a frame that has just opened, which may hold text or a chart instead of a picture.
fn picture_in_frame(xml: &mut Xml<'_>) -> Result<Option<Embedded>, Fault> {
    let (mut path, mut label, mut is_picture) = (None, String::new(), true);
    while let Some(tag) = xml.next_tag_in("frame")? {
        match tag.name() {
            "title" | "desc" if label.is_empty() => label = xml.text()?.into(),
            name => {
                is_picture &= name != "object";
                if name == "image" && path.is_none() {
                    path = tag.attribute("href").map(|path| path.trim_start_matches("./").into());
                }
                xml.skip(&tag)?;
            }
        }
    }
    Ok(path.filter(|_| is_picture).map(|path| Embedded { path, label, part: None }))
}

/// A shape, a comment, a footnote or the reading above a word.
pub(super) fn is_beside_the_text(tag: &Tag<'_>) -> bool {
    tag.has_prefix("draw")
        || matches!(tag.name(), "annotation" | "note" | "ruby-text" | "tracked-changes" | "shapes")
}

/// What a `cell` with this `text` shows. A program that writes no text still writes the value.
fn shown_in(cell: &Tag<'_>, text: String) -> Option<String> {
    let is_error = cell.attribute("calcext:value-type").is_some_and(|kind| kind == "error");
    if is_error || cell.name() == "covered-table-cell" {
        return Some(String::new());
    }
    let value = || {
        ["string-value", "date-value", "office:value"].iter().find_map(|name| cell.attribute(name))
    };
    match value().filter(|_| text.trim().is_empty()) {
        Some(value) => Some(value.into()),
        None if text.is_empty() && cell.attribute("formula").is_some() => None,
        None => Some(text),
    }
}
