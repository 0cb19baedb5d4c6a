//! The pictures of an `.xlsx`: those that float over a sheet, and those that are placed in cells.

use std::sync::Arc;

use hashbrown::HashMap;

use super::workbook::WHAT;
use crate::decks::Fault;
use crate::decks::extract::{Embedded, PlacedPicture};
use crate::decks::files::Archive;
use crate::decks::formats::placed_pictures::part_in;
use crate::decks::formats::relationships::{Relationships, part_of};
use crate::decks::formats::xml::Xml;

/// The height in points of each row that has its own, by its number.
pub(super) type Heights = HashMap<usize, f64>;

/// The pictures of the `drawing` at this path, each in the cell that its corner is in.
pub(super) fn floating(
    zip: &Arc<Archive>,
    drawing: &str,
    heights: &Heights,
) -> Result<Vec<PlacedPicture>, Fault> {
    const USUAL_HEIGHT: f64 = 15.0;
    const UNITS_TO_A_POINT: f64 = 12_700.0;
    let (text, files) = (part_of(zip, drawing, WHAT)?, Relationships::of(drawing, zip, WHAT)?);
    let (mut xml, mut pictures) = (Xml::new(&text, WHAT), Vec::new());
    let (mut cell, mut picture) = (None, Embedded::default());
    while let Some(tag) = xml.next_tag()? {
        match tag.name() {
            "absoluteAnchor" => cell = None,
            "from" => {
                let (mut row, mut column, mut offset) = (0_usize, 0, 0.0);
                while let Some(part) = xml.next_tag_in("from")? {
                    let number = xml.text()?;
                    match part.name() {
                        "row" => row = number.trim().parse().unwrap_or(0),
                        "col" => column = number.trim().parse().unwrap_or(0),
                        "rowOff" => offset = number.trim().parse().unwrap_or(0.0),
                        _ => {}
                    }
                }
                // One that starts near the foot of a row is meant for the next.
                let height = heights.get(&row.saturating_add(1)).copied().unwrap_or(USUAL_HEIGHT);
                let is_low = offset / UNITS_TO_A_POINT > 0.6 * height;
                cell = Some((row.saturating_add(1 + usize::from(is_low)), column));
            }
            "cNvPr" => picture.label = tag.attribute("descr").unwrap_or_default().into(),
            "blipFill" => {
                while let Some(tag) = xml.next_tag_in("blipFill")? {
                    let path = tag.attribute("embed").and_then(|id| files.with_id(&id));
                    match (tag.name(), path) {
                        ("blip", Some(path)) => picture.path = path.into(),
                        ("srcRect", _) => picture.part = part_in(&tag),
                        _ => {}
                    }
                }
                let picture = std::mem::take(&mut picture);
                if let Some((row, column)) = cell.take().filter(|_| !picture.path.is_empty()) {
                    pictures.push(PlacedPicture { row, column, picture });
                }
            }
            _ => {}
        }
    }
    Ok(pictures)
}

/// Where the picture is that each `vm` of a cell stands for, from 1.
///
/// The way there is through four lists, each of which gives a place in the next.
pub(super) fn in_cells(zip: &Arc<Archive>) -> Result<Vec<Option<String>>, Fault> {
    const LINKS: &str = "xl/richData/richValueRel.xml";
    let (mut of_cells, mut of_futures, mut of_values) = (Vec::new(), Vec::new(), Vec::new());
    let links = part_of(zip, LINKS, WHAT)?;
    if links.is_empty() {
        return Ok(Vec::new());
    }
    let metadata = part_of(zip, "xl/metadata.xml", WHAT)?;
    let mut xml = Xml::new(&metadata, WHAT);
    while let Some(tag) = xml.next_tag()? {
        match tag.name() {
            "cellMetadata" => xml.skip(&tag)?,
            "rc" => of_cells.push(tag.number("v")),
            "rvb" => of_futures.push(tag.number("i")),
            _ => {}
        }
    }
    let values = part_of(zip, "xl/richData/rdrichvalue.xml", WHAT)?;
    let mut xml = Xml::new(&values, WHAT);
    while let Some(tag) = xml.next_tag()? {
        if tag.name() == "rv" && xml.next_tag_in("rv")?.is_some() {
            of_values.push(xml.text()?.trim().parse::<usize>().ok());
        }
    }
    let (mut xml, files, mut paths) =
        (Xml::new(&links, WHAT), Relationships::of(LINKS, zip, WHAT)?, Vec::new());
    while let Some(tag) = xml.next_tag()? {
        if tag.name() == "rel" {
            paths.push(tag.attribute("id").and_then(|id| files.with_id(&id)));
        }
    }
    let follow = |future: Option<usize>| {
        let value = (*of_futures.get(future?)?)?;
        paths.get((*of_values.get(value)?)?)?.map(String::from)
    };
    Ok(of_cells.into_iter().map(follow).collect())
}
