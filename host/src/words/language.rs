//! The Fluent messages of one language.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parlour_core::words::{Argument, Message, capitalised};

/// The English of the rules and of the host, as Fluent source.
pub const ENGLISH: &str = include_str!("../../words/en.ftl");

/// The English for anything that can be said. The terminal and the JSON protocol use no other.
pub fn english(message: impl Into<Message>) -> String {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new("en", &[ENGLISH]));
    LANGUAGE.say(&message.into())
}

/// A language, with its messages and its rules for plurals.
pub struct Language(Mutex<Messages>);

/// A message is parsed when it is first said. A game in the terminal says only a few dozen, and
/// parsing them all would add half a megabyte to it.
struct Messages {
    parsed: FluentBundle<FluentResource>,
    /// The source of each of the others, under its key.
    unparsed: HashMap<String, String>,
}

impl Language {
    /// The language with this `tag`, such as `pt-BR`, from the text of its Fluent files. Of two
    /// messages with one key the later stands, and one that does not parse is left out.
    ///
    /// A message may call `CAPITAL($x)` for a capital first letter, and `LOWER($x)` for none. It
    /// cannot refer to another message or to a term.
    pub fn new(tag: &str, files: &[&str]) -> Self {
        let tag: unic_langid::LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // The marks that isolate each value would show in a terminal, and end up in JSON.
        bundle.set_use_isolating(false);
        add_function(&mut bundle, "CAPITAL", capitalised);
        add_function(&mut bundle, "LOWER", str::to_lowercase);
        Self(Mutex::new(Messages { parsed: bundle, unparsed: sources_by_key(files) }))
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
            &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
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

    fn value_of<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            // Fluent holds a number as an `f64`, which would round a larger one.
            Argument::Number(number) => match i32::try_from(*number) {
                Ok(number) => number.into(),
                Err(_) => number.to_string().into(),
            },
            Argument::Text(text) => text.as_str().into(),
            other => self.text_of(other).into(),
        }
    }

    fn text_of(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Decimal(decimal) => decimal.to_string(),
            Argument::Message(message) => self.say(message),
            Argument::List(items, between) => {
                let items: Vec<String> = items.iter().map(|item| self.text_of(item)).collect();
                items.join(&self.say(between))
            }
        }
    }
}

/// The key of each message in some Fluent `source`.
pub fn keys_in(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(key_begun_by)
}

/// In Fluent, a line that starts with a letter begins a message, and no other line does.
fn key_begun_by(line: &str) -> Option<&str> {
    line.split([' ', '='])
        .next()
        .filter(|key| key.starts_with(|first: char| first.is_ascii_alphabetic()))
}
fn sources_by_key(files: &[&str]) -> HashMap<String, String> {
    let (mut sources, mut key) = (HashMap::<String, String>::new(), "");
    for line in files.iter().flat_map(|file| file.lines()) {
        key = key_begun_by(line).unwrap_or(key);
        sources.entry(key.into()).or_default().extend([line, "\n"]);
    }
    sources
}

fn add_function(bundle: &mut FluentBundle<FluentResource>, name: &str, change: fn(&str) -> String) {
    let added = bundle.add_function(name, move |values, _| match values {
        [FluentValue::String(text)] => change(text).into(),
        _ => FluentValue::Error,
    });
    added.expect("each function is added once");
}
