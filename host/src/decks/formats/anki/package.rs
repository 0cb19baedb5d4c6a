//! An `.apkg`: a zip of a database of notes, and numbered media files.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlour_core::message;
use prost::Message;

use super::Notes;
use super::collection::{Collection, NoteType};
use crate::decks::extract::{Extract, Shape, Table};
use crate::decks::files::{Archive, Bundle};
use crate::decks::rows::Rows;
use crate::decks::{Attachment, Fault, FileKind, SourceKind, limits};

const WHAT: FileKind = FileKind::AnkiPackage;

/// Newest first, since a newer package also holds a decoy in the oldest form. With each goes
/// whether the package packs its parts with Zstandard.
const DATABASES: [(&str, bool); 3] =
    [("collection.anki21b", true), ("collection.anki21", false), ("collection.anki2", false)];

/// The `media` entry of the newest form. A file is named for its place in the list.
#[derive(Message)]
struct MediaEntries {
    #[prost(message, repeated, tag = "1")]
    entries: Vec<MediaEntry>,
}

#[derive(Message)]
struct MediaEntry {
    #[prost(string, tag = "1")]
    name: String,
}

/// `None` if the zip is not an Anki package.
pub(in crate::decks::formats) fn read(zip: &Arc<Archive>) -> Result<Option<Extract>, Fault> {
    let Some((name, is_zstd)) = DATABASES.into_iter().find(|(name, _)| zip.file(name).is_some())
    else {
        return Ok(None);
    };
    let part = |name: &str| zip.file(name).map(|file| if is_zstd { file.unzstd() } else { file });
    let collection = Collection::open(&part(name).ok_or(Fault::Empty)?)?;
    let mut extract = Extract::of(SourceKind::AnkiPackage);
    let names = part("media").map(|index| media_names(&index, is_zstd)).transpose();
    let names = names.unwrap_or_else(|fault| {
        extract.report.remarks.push(message!("remark-media-list", fault));
        None
    });
    let files =
        names.into_iter().flatten().filter_map(|(entry, name)| Some(part(&entry)?.renamed(&name)));
    let mut media = Bundle::of(files);

    let mut notes = Notes { is_html: true, media: (&mut media, ""), files: &mut extract.files };
    let (mut types, mut tables, mut number) = (collection.note_types(), BTreeMap::new(), 0);
    collection.for_each_note(|note| {
        let table = tables
            .entry(note.kind)
            .or_insert_with_key(|kind| table_for(types.remove(kind).unwrap_or_default()));
        let front = match &table.shape {
            Shape::Card { shown: [front, _], .. } if !front.is_empty() => &front[..],
            _ => &[0],
        };
        number += 1;
        limits::ROWS.check(number)?;
        table.rows.begin_lessons(note.lessons);
        notes.push(&mut table.rows, number, &note.fields, front)
    })?;
    extract.tables = tables.into_values().collect();
    Ok(Some(if extract.tables.is_empty() { extract.with_pairs(Rows::default()) } else { extract }))
}

fn table_for(NoteType { fields, template }: NoteType) -> Table {
    let shown = template.shown(&fields);
    // A gap and its answer are not the fields that they stand in.
    let names = if template.is_cloze(&fields) { Vec::new() } else { fields };
    Table::new(Rows::default(), Shape::Card { names, shown })
}

/// The name that notes use for each entry.
fn media_names(index: &Attachment, is_protobuf: bool) -> Result<BTreeMap<String, String>, Fault> {
    /// Room for the most files that a package may have. An entry of two bytes unpacks to many more.
    const LARGEST: u64 = 20_000_000;
    let bytes = index.read_start(LARGEST)?;
    if !is_protobuf {
        return serde_json::from_slice(&bytes).map_err(Fault::damaged(WHAT));
    }
    let MediaEntries { entries } =
        MediaEntries::decode(&bytes[..]).map_err(Fault::damaged(WHAT))?;
    limits::FILES.check(entries.len())?;
    Ok(entries
        .into_iter()
        .enumerate()
        .map(|(place, entry)| (place.to_string(), entry.name))
        .collect())
}
