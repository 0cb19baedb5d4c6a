//! H5P's Memory Game, Dialog Cards and Flashcards, zipped or not.

use parlour_core::message;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::markup::Field;
use crate::decks::extract::Extract;
use crate::decks::files::Bundle;
use crate::decks::rows::{Attached, Rows, Shortfall};
use crate::decks::{Attachment, Fault, FileKind, Files, RowFault, SourceKind, file_name, limits};
use crate::unicode;

const MANIFEST: &str = "h5p.json";
const MEMORY_GAME: &str = "H5P.MemoryGame";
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
    #[serde(alias = "dialogs")]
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
    let activity = main_library.as_deref().unwrap_or(MEMORY_GAME);
    let Some(cards) =
        cards.filter(|_| [MEMORY_GAME, "H5P.Dialogcards", "H5P.Flashcards"].contains(&activity))
    else {
        return Err(Fault::Foreign {
            what: message!("foreign-h5p"),
            instead: message!("instead-of-h5p"),
        });
    };

    let mut extract = Extract::of(SourceKind::H5p);
    extract.title =
        title.map(|title| Field::of_html(&title).text).filter(|title| !title.trim().is_empty());
    let mut reader =
        Reader { bundle, folder: &folder, files: &mut extract.files, rows: Rows::default() };
    // "What is this?" under every picture tells no card from another.
    let has_one_question =
        cards.len() > 1 && cards.iter().all(|card| card["text"] == cards[0]["text"]);
    for (row, card) in (1..).zip(&cards) {
        if activity == MEMORY_GAME {
            reader.push_memory_card(card);
        } else {
            reader.push_flashcard(card, has_one_question);
        }
        reader.rows.end_row(row)?;
    }
    let rows = reader.rows;
    Ok(Some(extract.with_pairs(rows)))
}

fn parse<T: DeserializeOwned>(file: &Attachment) -> Result<T, Fault> {
    serde_json::from_str(&unicode::text(&file.read(limits::LIST)?)).map_err(Fault::damaged(WHAT))
}

struct Reader<'a> {
    bundle: &'a mut Bundle,
    folder: &'a str,
    files: &'a mut Files,
    rows: Rows,
}

impl Reader<'_> {
    fn push_memory_card(&mut self, card: &Value) {
        let first = CardSide::of(card, ["image", "imageAlt", "audio"]);
        let second = CardSide::of(card, ["match", "matchAlt", "matchAudio"]);
        let second = if second.paths.is_empty() { &first } else { &second };
        for side in [&first, second] {
            let label = if side.label.trim().is_empty() { &first.label } else { &side.label };
            match self.attach(side, label) {
                Some((Ok(face), is_any_missing)) => {
                    self.rows.push_face(&face, is_any_missing.then_some(Shortfall::MediaMissing));
                }
                Some((absent, _)) => self.rows.push_attached(absent),
                None => self.rows.push_attached(Err(RowFault::EmptyCard)),
            }
        }
    }

    /// The front is known by its text, unless it has none of its own.
    fn push_flashcard(&mut self, card: &Value, has_one_question: bool) {
        let field = |key: &str| Field::of_html(card[key].as_str().unwrap_or_default());
        let (mut question, mut answer) = (field("text"), field("answer"));
        let front = CardSide::of(card, ["image", "imageAltText", "audio"]);
        let found = self.attach(&front, &front.label);
        if has_one_question && found.is_some() {
            question = Field::default();
        }
        question.push_with(found, &mut self.rows);
        answer.shorten();
        answer.push_with(None, &mut self.rows);
    }

    fn attach(&mut self, side: &CardSide<'_>, label: &str) -> Option<(Attached, bool)> {
        let names = side.paths.iter().map(|&path| (path, label));
        self.bundle.attach_together(self.folder, names, self.files)
    }
}

struct CardSide<'a> {
    label: String,
    /// Its picture and then its sound, which may be there in several formats.
    paths: Vec<&'a str>,
}

impl<'a> CardSide<'a> {
    fn of(card: &'a Value, [picture, label, sound]: [&str; 3]) -> Self {
        let paths = |files: &'a Value| -> Vec<&'a str> {
            let files = files.as_array().map_or(std::slice::from_ref(files), Vec::as_slice);
            // The editor marks files that it has yet to move into place.
            let paths = files
                .iter()
                .filter_map(|file| Some(file["path"].as_str()?.trim_end_matches("#tmp")));
            paths.filter(|path| !path.is_empty()).collect()
        };
        let label = Field::of_html(card[label].as_str().unwrap_or_default()).text;
        Self { label, paths: [paths(&card[picture]), paths(&card[sound])].concat() }
    }
}
