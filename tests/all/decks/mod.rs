//! People's own decks, from their files to the library and back.

mod anki;
mod columns;
mod commands;
pub(crate) mod documents;
mod doubts;
pub(crate) mod files;
mod folders;
mod hard;
mod layouts;
mod lessons;
mod library;
mod lists;
mod metadata;
mod namesakes;
mod overwriting;
mod packages;
mod phone;
mod placed_pictures;
mod properties;
mod refusals;
mod removal;
mod rich_sides;
mod sheets;
mod showing;
mod structured;
mod topics;

use parlour_core::deck::{Face, FaceKind, Lesson, Media};
use parlour_host::decks::{Options, Pack, Reading, Replacing, RowNote, Source};
use parlour_host::words::english;

/// Each pair as `first|second`, with a picture as `<label>` and a sound as `(label)`.
fn pairs(pack: &Pack) -> Vec<String> {
    pack.deck().pairs().iter().map(|[a, b]| format!("{}|{}", side(a), side(b))).collect()
}

fn side(face: &Face) -> String {
    match face.kind() {
        FaceKind::Picture | FaceKind::CaptionedPicture => format!("<{}>", face.label()),
        FaceKind::Sound => format!("({})", face.label()),
        FaceKind::Text | FaceKind::Colour(_) => face.label().into(),
    }
}

/// Each pair as [`pairs`] has it, with all that goes along with each side.
fn in_full(pack: &Pack) -> Vec<String> {
    pack.deck()
        .pairs()
        .iter()
        .map(|[a, b]| format!("{}|{}", side_in_full(a), side_in_full(b)))
        .collect()
}

/// Such as `犬 [いぬ] +picture +sound @ja`.
fn side_in_full(face: &Face) -> String {
    let extra = |media: Option<&Media>, name: &str| {
        media.filter(|&media| Some(media) != face.main_media()).map(|_| format!("+{name}"))
    };
    let parts = [
        Some(side(face)),
        face.reading().map(|reading| format!("[{reading}]")),
        extra(face.picture(), "picture"),
        extra(face.sound(), "sound"),
        face.language().map(|language| format!("@{language}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(crate) fn replacing(may_replace: bool) -> Replacing {
    if may_replace { Replacing::Anything } else { Replacing::Nothing }
}

/// Every doubt, one to a line.
fn doubts(reading: &Reading) -> String {
    reading.report.doubts.iter().map(english).collect::<Vec<_>>().join("\n")
}

/// Each lesson as `name: first sides`.
fn lessons(pack: &Pack) -> Vec<String> {
    let in_words = |lesson: &Lesson| {
        let firsts: Vec<_> =
            lesson.pairs.iter().map(|&at| pack.deck().pairs()[at][0].label()).collect();
        format!("{}: {}", lesson.name, firsts.join(", "))
    };
    pack.deck().lessons().iter().map(in_words).collect()
}

/// Checks that each text gives these pairs and no doubt. It reports every case that fails.
#[track_caller]
fn check_sure(cases: &[(&str, &[&str])]) {
    let outcome = |&(text, expected): &(&str, &[&str])| {
        let reading = read(text);
        let (found, doubts) = (pairs(&reading.pack), doubts(&reading));
        (found != expected || !doubts.is_empty())
            .then(|| format!("{text:?} gave {found:?} {doubts}"))
    };
    let wrong: Vec<String> = cases.iter().filter_map(outcome).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
