//! The words of a room: its refusals, its pages, and the teacher's screen in any front end.

use std::sync::LazyLock;

use parlour_core::class::ClassGame;

use parlour_core::words::{Choice, Message};
use parlour_host::words::{Language, keys_in};

/// The room's own English, as Fluent source.
pub const ENGLISH: &str = include_str!("../words/en.ftl");

static LANGUAGE: LazyLock<Language> =
    LazyLock::new(|| Language::new("en", &[parlour_host::words::ENGLISH, ENGLISH]));

/// The English for anything that the rules, the host or a room can say.
pub fn english(message: impl Into<Message>) -> String {
    LANGUAGE.say(&message.into())
}

/// The room's own messages, a few of the host's and the games' titles, for the pages. Fluent leaves `{$name}` where an argument
/// is missing, and a page fills that in, so a page's messages have no plural forms.
pub fn for_the_pages() -> String {
    let is_for_a_page = |key: &&str| key.starts_with("teacher-") || *key == "emoji-credit";
    let keys = keys_in(ENGLISH).chain(keys_in(parlour_host::words::ENGLISH).filter(is_for_a_page));
    let messages = keys.map(|key| (key.to_owned(), LANGUAGE.say_key(key, &[]).into()));
    let titles = ClassGame::ALL
        .iter()
        .map(|game| (format!("title-of-{}", game.name()), english(game).into()));
    serde_json::Value::Object(messages.chain(titles).collect()).to_string()
}
