//! A Word document.

use hashbrown::HashMap;

use super::document::Document;
use crate::decks::extract::Embedded;
use crate::decks::formats::markup::Baseline;
use crate::decks::formats::placed_pictures::part_in;
use crate::decks::formats::relationships::Relationships;
use crate::decks::formats::xml::{Node, Tag, Xml};
use crate::decks::{Fault, FileKind, limits};

const WHAT: FileKind = FileKind::Document;

/// The tags that may hold a picture.
const SHAPES: [&str; 2] = ["drawing", "pict"];
/// Shapes and their stand-ins, text that was deleted or moved, the reading above a word, and the
/// places of a paragraph's tab stops.
const NOT_SHOWN: [&str; 10] = [
    "drawing",
    "pict",
    "object",
    "AlternateContent",
    "del",
    "moveFrom",
    "rt",
    "tabs",
    "rPrChange",
    "pPrChange",
];
/// The parts of a formula that are laid out in a way that plain text cannot be.
const HARD_MATHS: [&str; 6] = ["f", "rad", "nary", "m", "eqArr", "acc"];

/// Reads a `body` whose pictures are among its `files`.
pub(super) fn read(body: &str, styles: &str, files: &Relationships) -> Result<Document, Fault> {
    let mut reader = Reader { depths: heading_depths(styles)?, ..Reader::default() };
    let mut xml = Xml::new(body, WHAT);
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(tag) if reader.tables > 0 && SHAPES.contains(&tag.name()) => {
                if let Some(picture) = picture_in(&mut xml, tag.name(), files)? {
                    reader.document.put_picture(reader.cells.len(), picture);
                }
            }
            Node::Open(tag) if NOT_SHOWN.contains(&tag.name()) => xml.skip(&tag)?,
            Node::Open(tag) if tag.name() == "t" => reader.push(&xml.text()?),
            Node::Open(tag) => reader.open(&tag),
            Node::Close(tag) => reader.close(tag.name())?,
            Node::Text(_) => {}
        }
    }
    Ok(reader.document)
}

/// The picture in a `shape` that has just opened, if it has one.
fn picture_in(
    xml: &mut Xml<'_>,
    shape: &str,
    files: &Relationships,
) -> Result<Option<Embedded>, Fault> {
    let (mut path, mut label, mut part) = (None, String::new(), None);
    while let Some(tag) = xml.next_tag_in(shape)? {
        match tag.name() {
            "docPr" => label = tag.attribute("descr").unwrap_or_default().into(),
            "blip" | "imagedata" if path.is_none() => {
                let id = tag.attribute("embed").or_else(|| tag.attribute("r:id"));
                path = id.and_then(|id| files.with_id(&id)).map(String::from);
            }
            "srcRect" => part = part.or(part_in(&tag)),
            // A text box may have shapes of its own.
            "txbxContent" => xml.skip(&tag)?,
            _ => {}
        }
    }
    Ok(path.map(|path| Embedded { path, label, part }))
}

/// The depth of each style of heading, by its id. An id is in the writer's language, and a name is not.
fn heading_depths(styles: &str) -> Result<HashMap<String, usize>, Fault> {
    let (mut xml, mut depths, mut id) = (Xml::new(styles, WHAT), HashMap::new(), String::new());
    while let Some(tag) = xml.next_tag()? {
        match tag.name() {
            "style" => id = tag.attribute("styleId").unwrap_or_default().into(),
            "name" => depths.extend(
                tag.attribute("val").as_deref().and_then(depth_of).map(|depth| (id.clone(), depth)),
            ),
            _ => {}
        }
    }
    Ok(depths)
}

/// A title is above the headings, so theirs start from 2.
fn depth_of(style: &str) -> Option<usize> {
    let style = style.to_lowercase();
    let level = style.strip_prefix("heading").and_then(|level| level.trim().parse::<u8>().ok());
    level.map(|level| usize::from(level) + 1).or((style == "title").then_some(1))
}

#[derive(Default)]
struct Reader {
    document: Document,
    depths: HashMap<String, usize>,
    /// That of the paragraph, or of the cell.
    text: String,
    /// That of the paragraph, if it is a heading.
    depth: Option<usize>,
    run: Run,
    /// That of the part of a formula.
    in_formula: Baseline,
    has_hard_maths: bool,
    /// How many tables are open. One inside a cell is only more of its text.
    tables: usize,
    cells: Vec<String>,
    /// How many columns the cell covers beyond its own.
    extra_columns: usize,
    is_first_row: bool,
}

/// Some text that is all in one style.
#[derive(Default)]
struct Run {
    baseline: Baseline,
    is_hidden: bool,
}

impl Reader {
    fn push(&mut self, text: &str) {
        let baseline =
            if self.in_formula == Baseline::Normal { self.run.baseline } else { self.in_formula };
        if !self.run.is_hidden {
            baseline.push(&mut self.text, text);
        }
    }

    fn open(&mut self, tag: &Tag<'_>) {
        let value = || tag.attribute("val").unwrap_or_default();
        let columns = || {
            tag.number("val").filter(|&columns| limits::COLUMNS.check(columns).is_ok()).unwrap_or(0)
        };
        match tag.name() {
            "r" => self.run = Run::default(),
            "vertAlign" => self.run.baseline = Baseline::named(&value()),
            "vanish" => self.run.is_hidden = !matches!(&*value(), "0" | "false"),
            "tab" => self.push("\t"),
            "br" | "cr" => self.push("\n"),
            "noBreakHyphen" => self.push("-"),
            "pStyle" => {
                self.depth = self.depths.get(&*value()).copied().or_else(|| depth_of(&value()));
            }
            "sup" | "sub" => self.in_formula = Baseline::named(tag.name()),
            name if tag.has_prefix("m") && HARD_MATHS.contains(&name) => self.has_hard_maths = true,
            "tbl" => {
                self.tables += 1;
                self.is_first_row |= self.tables == 1;
            }
            "gridBefore" if self.tables == 1 => self.cells.resize(columns(), String::new()),
            "gridSpan" if self.tables == 1 => self.extra_columns = columns().saturating_sub(1),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Fault> {
        match (name, self.tables) {
            ("sup" | "sub", _) => self.in_formula = Baseline::Normal,
            ("num", _) => self.push("/"),
            ("oMath", _) if std::mem::take(&mut self.has_hard_maths) => {
                self.document.hard_maths.get_or_insert_with(|| self.text.clone());
            }
            ("p", 0) => {
                self.document.push_paragraph(&std::mem::take(&mut self.text), self.depth.take())?;
            }
            ("p", _) => {
                self.text.push('\n');
                self.depth = None;
            }
            ("tc", 1) => {
                self.cells.push(std::mem::take(&mut self.text));
                self.cells.resize(
                    self.cells.len() + std::mem::take(&mut self.extra_columns),
                    String::new(),
                );
                limits::COLUMNS.check(self.cells.len())?;
            }
            ("tr", 1) => self.document.push_row(
                std::mem::take(&mut self.cells),
                std::mem::take(&mut self.is_first_row),
            )?,
            ("tbl", 1..) => self.tables -= 1,
            _ => {}
        }
        Ok(())
    }
}
