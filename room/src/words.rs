//! The words of a room: its refusals, its pages, and the teacher's screen in any front end.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use parlour_core::class::ClassGame;
use parlour_core::words::{Choice, Message};
use parlour_host::words::{self, Language, Locale, messages_in};
use serde_json::{Map, Value, json};

/// The room's own English, as Fluent source.
pub const ENGLISH: &str = include_str!("../words/en.ftl");

/// The room's own messages in a `locale`, as Fluent source.
pub fn translation(locale: Locale) -> &'static str {
    parlour_host::fluent_file!(locale)
}

/// The English that a socket gets if it names no language.
pub fn plain_english() -> &'static Language {
    static LANGUAGE: LazyLock<Language> =
        LazyLock::new(|| Language::plain_english(&[words::ENGLISH, ENGLISH]));
    &LANGUAGE
}

/// The English for anything that the rules, the host or a room can say.
pub fn english(message: impl Into<Message>) -> String {
    plain_english().say(&message.into())
}

/// What a page in this `locale` is answered in. Each is made when it is first wanted, and then kept.
pub(crate) fn language_of(locale: Locale) -> &'static Language {
    static MADE: LazyLock<Mutex<HashMap<Locale, &'static Language>>> =
        LazyLock::new(Mutex::default);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(locale).or_insert_with(|| {
        language_from(locale, &[words::translation(locale), translation(locale)].concat())
    })
}

/// The language of some `translated` messages, with English for any others. It is never freed.
pub fn language_from(locale: Locale, translated: &str) -> &'static Language {
    Box::leak(Language::new(locale, &[words::ENGLISH, ENGLISH, translated]).into())
}

/// What a page needs of a `language`, as JSON. Fluent leaves `{$name}` where an argument is missing, and a
/// page fills that in, so a page's messages have no plural forms.
pub fn for_the_pages(language: &Language) -> String {
    let is_for_a_page = |key: &String| {
        ["teacher-", "spreadsheet-save-", "emoji-credit"].iter().any(|start| key.starts_with(start))
    };
    let of_the_host = messages_in(&[words::ENGLISH]).into_keys().filter(is_for_a_page);
    let mut messages = Map::new();
    for key in messages_in(&[ENGLISH]).into_keys().chain(of_the_host) {
        let text = language.say_key(&key, &[]);
        messages.insert(key, text.into());
    }
    messages.insert("full-stop".into(), language.say(&Message::verbatim("").as_sentence()).into());
    for game in ClassGame::ALL {
        messages.insert(format!("title-of-{}", game.name()), language.say(&game.into()).into());
    }
    let choices: Value =
        Locale::ALL.iter().map(|choice| json!([choice, choice.own_name()])).collect();
    let locale = language.locale();
    json!({ "tag": locale, "direction": locale.direction(), "choices": choices, "messages": messages })
        .to_string()
}
