//! The files of the two pages, which are inside the program.

use axum::body::Bytes;
use parlour_host::words::Locale;

use super::assets::File;
use crate::words::{for_the_pages, language_of};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &files![
    "back.svg",
    "board.js",
    "dialogs.js",
    "dom.js",
    "face.js",
    "game.css",
    "icon.svg",
    "line.js",
    "match.js",
    "memory.js",
    "overview.js",
    "pupil.html",
    "pupil.js",
    "question.js",
    "quiz.js",
    "room.css",
    "scenes.js",
    "sound.js",
    "speaker.svg",
    "spell.js",
    "teacher.css",
    "teacher.html",
    "teacher.js",
    "token.js",
    "words.js",
];

/// The pages' messages in one language.
pub(super) fn words(locale: Locale) -> File {
    File { content_type: "application/json", bytes: for_the_pages(language_of(locale)).into() }
}

pub(super) fn file(name: &str) -> Option<File> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    let content_type = match name.rsplit('.').next()? {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some(File { content_type, bytes: Bytes::from_static(text.as_bytes()) })
}
