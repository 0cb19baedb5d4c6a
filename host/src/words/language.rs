//! The Fluent messages of one language.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parlour_core::words::{Argument, Message, capitalised};

use super::{Direction, Locale, Numerals};

/// The English of the rules and of the host, as Fluent source.
pub const ENGLISH: &str = include_str!("../../words/en.ftl");

/// The Fluent source of those messages in a `locale`. A page fetches this instead, so as not to carry them all.
pub fn translation(locale: Locale) -> &'static str {
    crate::fluent_file!(locale)
}

/// The language of the terminal and of the JSON protocol, which use no other.
pub fn plain_english() -> &'static Language {
    /// A page has no terminal or protocol, so it leaves English out and is smaller.
    const FILES: &[&str] = if cfg!(target_family = "wasm") { &[] } else { &[ENGLISH] };
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::plain_english(FILES));
    &LANGUAGE
}

/// A message in [`plain_english`]. A page has only the message's key.
pub fn english(message: impl Into<Message>) -> String {
    plain_english().say(&message.into())
}

/// A language, with its messages and its rules for plurals.
pub struct Language {
    locale: Locale,
    numerals: Numerals,
    /// The way that its sentences run, if values are to be isolated in them.
    isolation: Option<Direction>,
    messages: Mutex<Messages>,
}

/// A message is parsed when it is first said. A game in the terminal says only a few dozen, and
/// parsing them all would add half a megabyte to it.
struct Messages {
    parsed: FluentBundle<FluentResource>,
    /// The source of each of the others, under its key.
    unparsed: HashMap<String, String>,
}

impl Language {
    /// A language for a screen, from the text of its Fluent files. Of two messages with one key the
    /// later stands, and one that does not parse is left out.
    ///
    /// A message may call `CAPITAL($x)` for a capital first letter, and `LOWER($x)` for none. It
    /// cannot refer to another message or to a term.
    pub fn new(locale: Locale, files: &[&str]) -> Self {
        Self { isolation: Some(locale.direction()), ..Self::with(locale, locale.numerals(), files) }
    }

    /// English for a terminal or a program, with no marks in its numbers and none around its values.
    pub fn plain_english(files: &[&str]) -> Self {
        Self::with(Locale::ENGLISH, Numerals::Bare, files)
    }

    fn with(locale: Locale, numerals: Numerals, files: &[&str]) -> Self {
        let tag: unic_langid::LanguageIdentifier = locale.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Fluent would isolate every value, and few need it.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numerals.formatter()));
        add_function(&mut bundle, "CAPITAL", capitalised);
        add_function(&mut bundle, "LOWER", str::to_lowercase);
        let messages = Mutex::new(Messages { parsed: bundle, unparsed: messages_in(files) });
        Self { locale, numerals, isolation: None, messages }
    }

    /// Which language it is.
    pub fn locale(&self) -> Locale {
        self.locale
    }

    /// A message in this language. One that it lacks is shown as its key.
    pub fn say(&self, message: &Message) -> String {
        self.say_key(message.key, &message.arguments)
    }

    /// Like [`Self::say`], for a message that is asked for by name, as a page's scripts ask.
    pub fn say_key(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, value)| (*name, self.value_of(value))).collect();
        let Messages { parsed, unparsed } =
            &mut *self.messages.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(source) = unparsed.remove(key) {
            parsed.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest),
            );
        }
        let Some(pattern) = parsed.get_message(key).and_then(|found| found.value()) else {
            return key.into();
        };
        // Fluent names a missing argument in the text itself, so its errors add nothing.
        parsed.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }

    fn value_of(&self, argument: &Argument) -> FluentValue<'static> {
        // Fluent holds a number as an `f64`, which would round a larger one.
        if let Argument::Number(number) = argument
            && let Ok(number) = i32::try_from(*number)
        {
            return number.into();
        }
        self.embedded(argument).into()
    }

    fn embedded(&self, argument: &Argument) -> String {
        let text = self.text_of(argument);
        match self.isolation {
            // Each item of a list has been embedded already.
            Some(sentence) if !matches!(argument, Argument::List(..)) => sentence.embed(text),
            _ => text,
        }
    }

    fn text_of(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => self.numerals.write(&number.to_string()),
            Argument::Decimal(decimal) => self.numerals.write(&decimal.to_string()),
            Argument::Message(message) => self.say(message),
            Argument::List(items, between) => {
                let items: Vec<String> = items.iter().map(|item| self.embedded(item)).collect();
                items.join(&self.say(between))
            }
        }
    }
}

/// The key and the source of each message in some Fluent `files`, in no order.
pub fn messages_in(files: &[&str]) -> HashMap<String, String> {
    let (mut sources, mut key) = (HashMap::<String, String>::new(), "");
    for line in files.iter().flat_map(|file| file.lines()) {
        key = key_begun_by(line).unwrap_or(key);
        if !key.is_empty() && !line.starts_with('#') {
            sources.entry(key.into()).or_default().extend([line, "\n"]);
        }
    }
    sources
}

/// In Fluent, a line that starts with a letter begins a message, and no other line does.
fn key_begun_by(line: &str) -> Option<&str> {
    line.split([' ', '='])
        .next()
        .filter(|key| key.starts_with(|first: char| first.is_ascii_alphabetic()))
}

fn add_function(bundle: &mut FluentBundle<FluentResource>, name: &str, change: fn(&str) -> String) {
    let added = bundle.add_function(name, move |values, _| match values {
        [FluentValue::String(text)] => change(text).into(),
        _ => FluentValue::Error,
    });
    added.expect("each function is added once");
}
