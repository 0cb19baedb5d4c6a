//! The files of the two pages, which are inside the program.

use std::sync::LazyLock;

use axum::body::Bytes;

use super::assets::File;
use crate::words;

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

/// The file of this `name`. The words are made from the Fluent messages.
pub(super) fn file(name: &str) -> Option<File> {
    static WORDS: LazyLock<String> = LazyLock::new(words::for_the_pages);
    let text = match name {
        "words.json" => WORDS.as_str(),
        _ => FILES.iter().find(|(known, _)| *known == name)?.1,
    };
    let content_type = match name.rsplit('.').next()? {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        _ => "image/svg+xml",
    };
    Some(File { content_type, bytes: Bytes::from_static(text.as_bytes()) })
}
