//! `deck.json`: a kept deck's name and pairs.

use parlour_core::DeckId;
use parlour_core::deck::{ContentHash, Face, Pair};
use serde::{Deserialize, Serialize};

use super::{Attachment, Edition, limits};
use crate::save_file::{decode, without_jargon};

/// What it is called among its deck's files.
pub(super) const NAME: &str = "deck.json";

/// The newest format that this release reads, and the one that it writes.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a deck")]
pub(super) struct Index {
    format: u64,
    pub(super) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<DeckId>,
    /// Whether its files are known to have no metadata.
    #[serde(default)]
    pub(super) bare: bool,
    pub(super) pairs: Vec<Pair>,
}

/// What any format has.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

impl Index {
    /// For pairs whose files have all been prepared.
    pub(super) fn new(name: &str, id: Option<DeckId>, pairs: Vec<Pair>) -> Self {
        Self { format: FORMAT, name: name.into(), id, bare: true, pairs }
    }

    /// A pair to a line, so that people and their tools can read it.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_string(self).expect("faces are plain data");
        // A quote inside a label is escaped, so this can only be the start of a pair.
        (json.replace("[{\"kind\"", "\n[{\"kind\"") + "\n").into_bytes()
    }

    /// The files that it names, each as often as it is named.
    pub(super) fn files(&self) -> impl Iterator<Item = &ContentHash> {
        self.pairs.iter().flatten().filter_map(Face::content_hash)
    }
}

/// What is in a `file`, or else why that cannot be had, as a phrase.
pub(super) fn read(file: &Attachment) -> Result<(Index, Edition), String> {
    let bytes = file.read(limits::TABLE).map_err(|fault| fault.to_string())?;
    let text = decode(&bytes).map_err(|_| "it is not a deck in UTF-8")?;
    match serde_json::from_str::<Index>(&text) {
        Ok(index) if index.format <= FORMAT => Ok((index, Edition::of(&bytes))),
        index => Err(match (serde_json::from_str(&text), index) {
            (Ok(Header { format: ..=FORMAT }) | Err(_), Err(error)) => {
                format!("it is damaged: {}", without_jargon(&error))
            }
            _ => "it is in a newer format; a later Parlour may open it".into(),
        }),
    }
}
