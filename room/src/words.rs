//! The words of a room: its refusals, its pages, and the teacher's screen in any front end.

use std::sync::LazyLock;

use parlour_core::words::Message;
use parlour_host::words::Language;

/// The room's own English, as Fluent source.
pub const ENGLISH: &str = include_str!("../words/en.ftl");

static LANGUAGE: LazyLock<Language> =
    LazyLock::new(|| Language::new("en", &[parlour_host::words::ENGLISH, ENGLISH]));

/// The English for anything that the rules, the host or a room can say.
pub fn english(message: impl Into<Message>) -> String {
    LANGUAGE.say(&message.into())
}

/// The room's own messages as a JSON object, for the pages. Fluent leaves `{$name}` where an argument
/// is missing, and a page fills that in, so a page's messages have no plural forms.
pub(crate) fn for_the_pages() -> String {
    let starts = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let keys = starts.filter_map(|line| line.split([' ', '=']).next());
    let messages = keys.map(|key| (key.to_owned(), LANGUAGE.say_key(key, &[]).into()));
    serde_json::Value::Object(messages.collect()).to_string()
}
