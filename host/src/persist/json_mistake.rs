//! What is wrong in a JSON file, as a value.
//!
//! `serde_json` gives the place of a mistake as numbers, but its kind only as text in a few fixed
//! forms. Those are recognised here and nowhere else, and a test holds the library to each.

use parlour_core::cards::ParseCardError;
use parlour_core::deck::ParseMediaError;
use parlour_core::maze;
use parlour_core::message;
use parlour_core::words::{Message, Worded, one_of};

/// A mistake in a JSON file, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct JsonMistake {
    kind: Kind,
    /// The line and the column, from 1.
    place: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    UnknownField {
        name: String,
        known: Vec<String>,
    },
    UnknownWord {
        word: String,
        known: Vec<String>,
    },
    MissingField(String),
    RepeatedField(String),
    WrongValue {
        found: Option<String>,
        wanted: Wanted,
    },
    /// One of these marks of punctuation has to come next.
    MissingMark(Vec<String>),
    TrailingComma,
    TextAfterTheEnd,
    NotJson,
    /// A rarer mistake, in the parser's own words.
    Other(String),
}

#[derive(Clone, Debug, PartialEq)]
enum Wanted {
    WholeNumber {
        most: Option<u16>,
    },
    Text,
    Truth,
    List,
    Object,
    Hexadecimal,
    Card,
    MazeLevel,
    Media,
    /// Anything else, in the parser's own words.
    Other(String),
}

impl JsonMistake {
    pub(crate) fn of(error: &serde_json::Error) -> Self {
        let (text, line, column) = (error.to_string(), error.line(), error.column());
        let text = text.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&text);
        Self { kind: Kind::of(text), place: (line > 0).then_some((line, column)) }
    }
}

impl Kind {
    fn of(text: &str) -> Self {
        let (start, expected) = text.rsplit_once(", expected ").unwrap_or((text, ""));
        let (form, rest) = start.split_at(start.find(['`', '"', ':']).unwrap_or(start.len()));
        let (name, known) = (in_backticks(rest).concat(), in_backticks(expected));
        match form.trim_end() {
            "unknown field" => Self::UnknownField { name, known },
            "unknown variant" => Self::UnknownWord { word: name, known },
            "missing field" => Self::MissingField(name),
            "duplicate field" => Self::RepeatedField(name),
            "invalid type" | "invalid value" => {
                let found = match rest.strip_prefix(": string ") {
                    Some(quoted) => Some(quoted.into()),
                    None => (!name.is_empty()).then_some(name),
                };
                Self::WrongValue { found, wanted: Wanted::of(expected) }
            }
            "expected value" | "expected ident" => Self::NotJson,
            "expected" => Self::MissingMark(in_backticks(rest)),
            "trailing comma" => Self::TrailingComma,
            "trailing characters" => Self::TextAfterTheEnd,
            _ => Self::Other(text.into()),
        }
    }
}

impl Wanted {
    fn of(expected: &str) -> Self {
        match expected {
            "u8" => Self::WholeNumber { most: Some(u8::MAX.into()) },
            "u16" => Self::WholeNumber { most: Some(u16::MAX) },
            "u32" | "u64" => Self::WholeNumber { most: None },
            "a string" => Self::Text,
            "a boolean" => Self::Truth,
            "a sequence" => Self::List,
            "hexadecimal" => Self::Hexadecimal,
            "card" => Self::Card,
            "maze level" => Self::MazeLevel,
            "media" => Self::Media,
            _ if expected.starts_with("struct ") || expected.contains("tagged enum") => {
                Self::Object
            }
            _ => Self::Other(expected.into()),
        }
    }
}

fn in_backticks(text: &str) -> Vec<String> {
    text.split('`').skip(1).step_by(2).map(Into::into).collect()
}

impl Worded for JsonMistake {
    fn message(&self) -> Message {
        match self.place {
            Some((line, column)) => message!("json-mistake-at", line, column, mistake = self.kind),
            None => self.kind.message(),
        }
    }
}

impl Worded for Kind {
    fn message(&self) -> Message {
        let choices =
            |known: &[String]| one_of(known.iter().map(|text| message!("json-quoted", text)));
        match self {
            Self::UnknownField { name, known } => {
                message!("json-unknown-field", name, known = choices(known))
            }
            Self::UnknownWord { word, known } => {
                message!("json-unknown-word", word, known = choices(known))
            }
            Self::MissingField(name) => message!("json-missing-field", name),
            Self::RepeatedField(name) => message!("json-repeated-field", name),
            Self::WrongValue { found, wanted } => wanted.in_place_of(found.as_deref()),
            Self::MissingMark(marks) => message!("json-expected", wanted = choices(marks)),
            Self::TrailingComma => message!("json-trailing-comma"),
            Self::TextAfterTheEnd => message!("json-text-after-end"),
            Self::NotJson => message!("json-not-json"),
            Self::Other(words) => Message::verbatim(words),
        }
    }
}

impl Wanted {
    fn in_place_of(&self, found: Option<&str>) -> Message {
        let wanted = match self {
            Self::MazeLevel => message!("json-want-level", last = maze::Level::COUNT),
            Self::Card => {
                return ParseCardError::Card(found.unwrap_or_default().trim_matches('"').into())
                    .message();
            }
            Self::Media => return ParseMediaError.message(),
            Self::WholeNumber { most: Some(most) } => message!("json-want-number-up-to", most),
            Self::WholeNumber { most: None } => message!("json-want-number"),
            Self::Text => message!("json-want-text"),
            Self::Truth => message!("json-want-truth"),
            Self::List => message!("json-want-list"),
            Self::Object => message!("json-want-object"),
            Self::Hexadecimal => message!("json-want-hexadecimal"),
            Self::Other(words) => Message::verbatim(words),
        };
        match found {
            Some(found) => message!("json-wrong-value", found, wanted),
            None => message!("json-expected", wanted),
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::Seed;
    use parlour_core::cards::Card;
    use parlour_core::deck::{Face, Rgb};
    use parlour_core::memory::Level;

    use super::*;
    use crate::words::english;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "only the errors in reading it are of interest")]
    struct Sample {
        n: u8,
        all: Option<OneOfEach>,
    }

    type OneOfEach = (Level, bool, Vec<String>, Seed, Card, Face, Rgb);

    #[test]
    fn each_form_of_the_parser_is_recognised() {
        let all = |rest: &str| format!(r#"{{"all": ["easy", {rest}]}}"#);
        let face = |rest: &str| all(&format!(r#"true, [], "1", "AS", {rest}"#));
        for (json, expected) in [
            (r#"{"m": 1}"#.into(), "unknown field `m`, expected `n` or `all` at line 1 column 4"),
            (r#"{"all": ["easier"]}"#.into(), "unknown word `easier`, expected `easy`, `medium`,"),
            ("{}".into(), "missing field `n`"),
            (r#"{"n\q": 1}"#.into(), "invalid escape at line 1"),
            (r#"{"n": 1, "n": 2}"#.into(), "duplicate field `n`"),
            (r#"{"n": 256}"#.into(), "found 256, but expected a whole number up to 255"),
            (
                r#"{"n": "a, expected `b`"}"#.into(),
                r#"found "a, expected `b`", but expected a whole"#,
            ),
            (all("null"), "expected true or false"),
            (all("true, 1"), "found 1, but expected a list"),
            (all("true, [1]"), "found 1, but expected text in quotes"),
            (all(r#"true, [], "xyz""#), r#"found "xyz", but expected 16 hexadecimal digits"#),
            (all(r#"true, [], "1", "ZZ""#), r#""ZZ" is not a card"#),
            (face("7"), "found 7, but expected an object"),
            (face(r#"{"kind": "sound", "label": "", "media": "x"}"#), "media is named emoji:"),
            (face(r#"{"kind": "text", "label": ""}, [1]"#), "invalid length 1, expected"),
            (r#"{"n": 1 "all": null}"#.into(), "expected `,` or `}`"),
            (r#"{"n": 1,}"#.into(), "a comma too many"),
            (r#"{"n": 1} x"#.into(), "text after the end"),
            ("{n: 1}".into(), "key must be a string"),
            (r#"{"n": x}"#.into(), "text that is not JSON"),
        ] {
            let said =
                english(JsonMistake::of(&serde_json::from_str::<Sample>(&json).unwrap_err()));
            assert!(said.starts_with(expected), "{json}: {said}");
        }
    }
}
