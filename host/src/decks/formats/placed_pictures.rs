//! Puts the pictures of a sheet or a document into the cells that they lie on.

use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use parlour_core::deck::Crop;
use parlour_core::message;

use super::picture_grid;
use super::xml::Tag;
use crate::decks::extract::{Embedded, Extract, PlacedPicture, Shape, Table};
use crate::decks::files::Archive;
use crate::decks::heading::Term;
use crate::decks::rows::Attached;
use crate::decks::{Attachment, Fault, Files, MediaKind, RowFault, file_name, side};

pub(super) fn place(extract: &mut Extract, zip: &Arc<Archive>) -> Result<(), Fault> {
    // A picture that is used twice is one file, so that its two pairs are seen to be alike.
    let mut found: HashMap<(String, Option<Crop>), Option<Attachment>> = HashMap::new();
    for table in &mut extract.tables {
        let pictures = std::mem::take(&mut table.pictures);
        let mut faces_of = |pictures: &[PlacedPicture]| {
            let mut faces = BTreeMap::new();
            for PlacedPicture { row, column, picture } in pictures {
                let file = found
                    .entry((picture.path.clone(), picture.part))
                    .or_insert_with(|| Some(zip.file(&picture.path)?.cut_to(picture.part)));
                let face = face_of(picture, file.as_ref(), &mut extract.files);
                faces.entry((*row, *column)).or_insert(face);
            }
            faces
        };
        // One picture is a logo, and must not make the deck one that has files.
        if pictures.len() < 2 {
            continue;
        }
        if let Some(pairs) = picture_grid::pairs_in(&table.rows, &faces_of(&pictures))? {
            (table.rows, table.shape) = (pairs, Shape::Pairs);
            continue;
        }
        let pictures = in_columns(pictures);
        let faces = faces_of(&pictures);
        if !faces.is_empty() {
            note_columns_of_pictures(table, &pictures);
            table.rows = table.rows.with_pictures(faces)?;
        }
    }
    Ok(())
}

/// Those of some `pictures` that make a column. One by itself is a logo or an ornament.
fn in_columns(mut pictures: Vec<PlacedPicture>) -> Vec<PlacedPicture> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for picture in &pictures {
        *counts.entry(picture.column).or_default() += 1;
    }
    // A picture that is dragged by hand often starts a little way into the column to its left.
    let taken: HashSet<(usize, usize)> = pictures.iter().map(|own| (own.row, own.column)).collect();
    let count = |column: usize| counts.get(&column).copied().unwrap_or(0);
    for picture in &mut pictures {
        let right = picture.column.saturating_add(1);
        if count(right) > count(picture.column) && !taken.contains(&(picture.row, right)) {
            picture.column = right;
        }
    }
    pictures.retain(|picture| count(picture.column) >= 2);
    pictures
}

/// What is left of a picture by the `srcRect` of Office, which has what is cut off at each edge in
/// thousandths of a per cent.
pub(super) fn part_in(tag: &Tag<'_>) -> Option<Crop> {
    let cut_at = |edge| tag.number(edge).and_then(|cut| u16::try_from(cut / 100).ok()).unwrap_or(0);
    let [left, top, right, bottom] = ["l", "t", "r", "b"].map(cut_at);
    let rest = |start: u16, end: u16| Crop::WHOLE.saturating_sub(start.saturating_add(end));
    Crop::new([left, top, rest(left, right), rest(top, bottom)])
        .filter(|_| [left, top, right, bottom] != [0; 4])
}

fn face_of(picture: &Embedded, file: Option<&Attachment>, files: &mut Files) -> Attached {
    let file = file.ok_or_else(|| RowFault::of_file(&picture.path, message!("file-missing")))?;
    // Office writes descriptions of its own, with a note to that effect on the next line.
    let label = picture.label.lines().next().filter(|label| !side::is_too_long(label));
    // Its older versions write where the file was, which names the author's own folders.
    let label = label.and_then(|label| label.rsplit('\\').next());
    let label = label
        .map(|label| if MediaKind::is_named_by(label) { file_name::stem(label) } else { label });
    files
        .attach(file, label.unwrap_or_default())
        .map_err(|fault| RowFault::of_file(file.name(), fault))
}

/// Pictures are a side only where the words have no other, whatever the heading above them says.
fn note_columns_of_pictures(table: &mut Table, pictures: &[PlacedPicture]) {
    let rows: HashSet<usize> = pictures.iter().map(|picture| picture.row).collect();
    let columns: HashSet<usize> = pictures.iter().map(|picture| picture.column).collect();
    for column in columns {
        let mut filled = table.rows.iter().filter(|row| rows.contains(&row.number()));
        if !filled.any(|row| row.has(column)) {
            table.terms.push((column, Term::Aside));
        }
    }
}
