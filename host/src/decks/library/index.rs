//! `deck.json`: a kept deck's name and pairs.

use std::borrow::Cow;
use std::path::Path;

use parlour_core::deck::Pair;
use serde::{Deserialize, Serialize};

use super::LibraryError;
use crate::decks::{Attachment, limits};
use crate::save_file::{decode, without_jargon};

/// What it is called among its deck's files.
pub(super) const NAME: &str = "deck.json";

/// The newest format that this release reads, and the one that it writes.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a deck")]
struct Index<'a> {
    format: u64,
    name: Cow<'a, str>,
    pairs: Cow<'a, [Pair]>,
}

/// What any format has.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

/// A pair to a line, so that people and their tools can read it.
pub(super) fn write(name: &str, pairs: &[Pair]) -> Vec<u8> {
    let index = Index { format: FORMAT, name: name.into(), pairs: pairs.into() };
    let json = serde_json::to_string(&index).expect("faces are plain data");
    // A quote inside a label is escaped, so this can only be the start of a pair.
    (json.replace("[{\"kind\"", "\n[{\"kind\"") + "\n").into_bytes()
}

/// The deck's name and pairs. Errors call the `file` by this `path`.
pub(super) fn read(file: &Attachment, path: &Path) -> Result<(String, Vec<Pair>), LibraryError> {
    let damaged = |why: String| LibraryError::Damaged { path: path.into(), why };
    let bytes = file.read(limits::TABLE).map_err(|fault| damaged(fault.to_string()))?;
    let text = decode(&bytes).map_err(|_| damaged("it is not a deck in UTF-8".into()))?;
    match serde_json::from_str::<Index<'_>>(&text) {
        Ok(Index { format: ..=FORMAT, name, pairs }) => Ok((name.into(), pairs.into())),
        index => Err(damaged(match (serde_json::from_str(&text), index) {
            (Ok(Header { format: ..=FORMAT }) | Err(_), Err(error)) => {
                format!("it is damaged: {}", without_jargon(&error))
            }
            _ => "it is in a newer format; a later Parlour may open it".into(),
        })),
    }
}
