//! People's own decks, from their files to the library and back.

mod commands;
pub(crate) mod files;
mod folders;
mod library;
mod lists;
mod metadata;
mod namesakes;
mod overwriting;
mod packages;
mod properties;
mod refusals;
mod removal;
mod sheets;

use parlour_core::deck::Face;
use parlour_host::decks::{Options, Pack, Reading, Replacing, RowNote, Source};
use parlour_host::words::english;

/// Each pair as `first|second`, with a picture as `<label>` and a sound as `(label)`.
fn pairs(pack: &Pack) -> Vec<String> {
    let side = |face: &Face| match face {
        Face::Picture { label, .. } => format!("<{label}>"),
        Face::Sound { label, .. } => format!("({label})"),
        _ => face.label().into(),
    };
    pack.deck().pairs().iter().map(|[a, b]| format!("{}|{}", side(a), side(b))).collect()
}

pub(crate) fn replacing(may_replace: bool) -> Replacing {
    if may_replace { Replacing::Anything } else { Replacing::Nothing }
}

fn notes(rows: &[RowNote]) -> Vec<String> {
    rows.iter().map(english).collect()
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    read_with(bytes, &Options::default())
}

#[track_caller]
fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Reading {
    Source::bytes("deck", bytes.as_ref()).read(options).unwrap()
}

/// Why some bytes are no deck.
#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    match Source::bytes("deck", bytes.as_ref()).read(&Options::default()) {
        Ok(reading) => english(reading.check().unwrap_err()),
        Err(error) => english(error.fault),
    }
}
