//! `deck.json`: a kept deck's name and pairs.

use parlour_core::deck::{ContentHash, Face, Lessons, Media, Pair};
use parlour_core::learning::QuestionId;
use parlour_core::words::Message;
use parlour_core::{DeckId, message};
use serde::{Deserialize, Serialize};

use super::{Attachment, Edition, limits};
use crate::persist::Format;
use crate::{JsonFault, JsonText};

/// What it is called among its deck's files.
pub(super) const NAME: &str = "deck.json";

#[derive(Serialize, Deserialize)]
pub(super) struct Index {
    format: u64,
    pub(super) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<DeckId>,
    /// Whether its files are known to have no metadata.
    #[serde(default)]
    pub(super) bare: bool,
    pub(super) pairs: Vec<Pair>,
    #[serde(default, skip_serializing_if = "Lessons::is_empty")]
    pub(super) lessons: Lessons,
    /// For each question of an edited pair, its id and the one that its answers are kept under.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) former_ids: Vec<[QuestionId; 2]>,
}

impl Index {
    /// For pairs whose files have all been prepared.
    pub(super) fn new(name: &str, id: Option<DeckId>, pairs: Vec<Pair>, lessons: Lessons) -> Self {
        Self {
            format: format_for(&pairs, &lessons),
            name: name.into(),
            id,
            bare: true,
            pairs,
            lessons,
            former_ids: Vec::new(),
        }
    }

    /// A pair to a line, so that people and their tools can read it.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_string(self).expect("faces are plain data");
        // A quote inside a label is escaped, so this can only be the start of a pair.
        (json.replace("[{\"kind\"", "\n[{\"kind\"") + "\n").into_bytes()
    }

    /// The files that it names, each as often as it is named.
    pub(super) fn files(&self) -> impl Iterator<Item = &ContentHash> {
        files_of(&self.pairs)
    }
}

/// The files that some `pairs` name, each as often as it is named.
pub(super) fn files_of(pairs: &[Pair]) -> impl Iterator<Item = &ContentHash> {
    pairs.iter().flatten().flat_map(Face::media).filter_map(Media::content_hash)
}

/// The lowest format of a deck or an edit that can hold these `pairs` and `lessons`, so that as many
/// releases as possible can open it.
pub(super) fn format_for(pairs: &[Pair], lessons: &Lessons) -> u64 {
    pairs
        .iter()
        .flatten()
        .map(Face::lowest_format)
        .fold(if lessons.is_empty() { 1 } else { 2 }, u64::max)
}

/// What is in a `file`, or else why that cannot be had.
pub(super) fn read(file: &Attachment) -> Result<(Index, Edition), Message> {
    let bytes = file.read(limits::UNPACKED)?;
    match JsonText::open(&bytes, Format::Deck).and_then(|json| json.parse()) {
        Ok(index) => Ok((index, Edition::of(&bytes))),
        Err(JsonFault::Newer(_)) => Err(message!("deck-newer")),
        Err(why) => Err(message!("it-is-damaged", why)),
    }
}
