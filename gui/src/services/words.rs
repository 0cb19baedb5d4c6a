//! The window's language.
//!
//! Anything that is kept from one frame to the next, or made on another thread, is a [`Message`].
//! It becomes text only as it is drawn, so a change of language shows at once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Message, ToArgument};
use parlour_host::words::{Direction, Language, Locale};

/// The English for all that the window can show, as Fluent source.
#[cfg(not(target_family = "wasm"))]
pub const ENGLISH: &[&str] = &[
    parlour_host::words::ENGLISH,
    parlour_room::words::ENGLISH,
    include_str!("../../words/en.ftl"),
];
/// A page fetches its language, even if that is English.
#[cfg(target_family = "wasm")]
pub const ENGLISH: &[&str] = &[];

struct Words {
    language: Arc<Language>,
    direction: Direction,
    /// Each is made once and never freed, so that a label is as easy to pass about as a literal.
    labels: HashMap<&'static str, &'static str>,
}

thread_local! {
    // A window has one thread, and nearly every widget has words, so they are not passed down.
    static WORDS: RefCell<Words> = RefCell::new(Words::of(language_from(Locale::ENGLISH, &[])));
}

/// The language of some `translated` messages, with English for any others.
pub(crate) fn language_from(locale: Locale, translated: &[&str]) -> Language {
    Language::new(locale, &[ENGLISH, translated].concat())
}

impl Words {
    fn of(language: Language) -> Self {
        Self {
            direction: language.locale().direction(),
            language: language.into(),
            labels: HashMap::new(),
        }
    }
}

pub(crate) fn set_language(language: Language) {
    WORDS.set(Words::of(language));
}

pub(crate) fn locale() -> Locale {
    WORDS.with_borrow(|words| words.language.locale())
}

pub(crate) fn direction() -> Direction {
    WORDS.with_borrow(|words| words.direction)
}

/// Whether the screens are laid out from the right.
pub(crate) fn is_mirrored() -> bool {
    direction() == Direction::RightToLeft
}

/// For work on another thread that has to write words itself.
pub(crate) fn language() -> Arc<Language> {
    WORDS.with_borrow(|words| words.language.clone())
}

/// Anything that can be said, in the window's language.
pub(crate) fn said(message: impl Into<Message>) -> String {
    let message = message.into();
    WORDS.with_borrow(|words| words.language.say(&message))
}

/// A `number` as the window's language writes it.
pub(crate) fn in_figures(number: &impl ToArgument) -> String {
    said(message!("verbatim", text = number.to_argument()))
}

/// For [`label!`].
pub(crate) fn label_of(key: &'static str) -> &'static str {
    WORDS.with_borrow_mut(|Words { language, labels, .. }| {
        *labels.entry(key).or_insert_with(|| language.say_key(key, &[]).leak())
    })
}

/// The text of a message that has no arguments.
macro_rules! label {
    ($key:literal) => {
        $crate::services::words::label_of($key)
    };
}

/// The text of a message, given as to [`parlour_core::message!`].
macro_rules! say {
    ($($message:tt)*) => {
        $crate::services::words::said(parlour_core::message!($($message)*))
    };
}

pub(crate) use label;
pub(crate) use say;
