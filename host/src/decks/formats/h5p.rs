//! An H5P Memory Game, zipped or not.

use parlour_core::message;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::anki::Field;
use crate::decks::files::Bundle;
use crate::decks::rows::{Extract, Shape};
use crate::decks::{Attachment, Fault, FileKind, RowFault, SourceKind, file_name, limits};

const MANIFEST: &str = "h5p.json";
const WHAT: FileKind = FileKind::H5pPackage;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    title: Option<String>,
    main_library: Option<String>,
}

#[derive(Deserialize)]
struct Content {
    /// The editor leaves out, empties or nulls whatever was not filled in, so they are read loosely.
    cards: Option<Vec<Value>>,
}

/// `None` if the files are not an H5P package.
pub(super) fn read(bundle: &mut Bundle) -> Result<Option<Extract>, Fault> {
    let is_manifest = |file: &&Attachment| file_name::last_part(file.name()) == MANIFEST;
    let Some(manifest) =
        bundle.files().iter().filter(is_manifest).min_by_key(|file| file.name().len())
    else {
        return Ok(None);
    };
    let folder = format!("{}content/", file_name::folder(manifest.name()));
    let Manifest { title, main_library } = parse(manifest)?;
    let content = bundle
        .files()
        .iter()
        .find(|file| file.name().strip_prefix(&folder) == Some("content.json"));
    let cause = message!("h5p-no-content");
    let Content { cards } = parse(content.ok_or(Fault::Damaged { what: WHAT, cause })?)?;
    let Some(cards) =
        cards.filter(|_| main_library.is_none_or(|library| library == "H5P.MemoryGame"))
    else {
        return Err(Fault::Foreign {
            what: message!("foreign-h5p"),
            instead: message!("instead-of-h5p"),
        });
    };

    let mut extract = Extract::of(SourceKind::H5pMemoryGame, Shape::Pairs);
    extract.title =
        title.map(|title| Field::of_html(&title).text).filter(|title| !title.trim().is_empty());
    let mut unheard = 0;
    for (row, card) in (1..).zip(&cards) {
        let first = CardSide::of(card, ["image", "imageAlt", "audio"]);
        let second = CardSide::of(card, ["match", "matchAlt", "matchAudio"]);
        let second = if second.path().is_some() { &second } else { &first };
        for side in [&first, second] {
            let label = if side.label.trim().is_empty() { &first.label } else { &side.label };
            extract.rows.push_attached(match side.path() {
                Some(path) => bundle.attach((&folder, path), label, &mut extract.files),
                None => Err(RowFault::EmptyCard),
            });
        }
        extract.rows.end_row(row)?;
        unheard +=
            usize::from([&first, second].iter().any(|side| side.picture.and(side.sound).is_some()));
    }
    if unheard > 0 {
        extract.report.remarks.push(message!("remark-picture-and-sound", cards = unheard));
    }
    Ok(Some(extract))
}

fn parse<T: DeserializeOwned>(file: &Attachment) -> Result<T, Fault> {
    let bytes = file.read(limits::LIST)?;
    serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(Fault::damaged(WHAT))
}

struct CardSide<'a> {
    picture: Option<&'a str>,
    label: String,
    sound: Option<&'a str>,
}

impl<'a> CardSide<'a> {
    fn of(card: &'a Value, [picture, label, sound]: [&str; 3]) -> Self {
        let path = |file: &'a Value| {
            let path = file["path"].as_str().or_else(|| file[0]["path"].as_str())?;
            // The editor marks files that it has yet to move into place.
            Some(path.trim_end_matches("#tmp")).filter(|path| !path.is_empty())
        };
        let label = Field::of_html(card[label].as_str().unwrap_or_default()).text;
        Self { picture: path(&card[picture]), label, sound: path(&card[sound]) }
    }

    fn path(&self) -> Option<&'a str> {
        self.picture.or(self.sound)
    }
}
