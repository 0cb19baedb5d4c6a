//! Opens a stored JSON object as any editor may have left it, or says exactly what is wrong.

use std::borrow::Cow;

use parlour_core::message;
use parlour_core::words::{Message, Worded};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Format;
use crate::{JsonMistake, NewerFormat};

/// The text of a JSON object whose format this release reads.
pub struct JsonText<'a> {
    text: Cow<'a, str>,
    number: Option<u64>,
}

/// Why some bytes are not the JSON that was wanted.
#[derive(Debug)]
pub enum JsonFault {
    /// There is nothing in them.
    Empty,
    /// They are not Unicode text.
    NotText {
        /// The first line that cannot be read, from 1.
        line: usize,
        /// The encoding that was expected.
        encoding: &'static str,
    },
    /// They are some other kind of file, which starts with this.
    NotAnObject(String),
    /// They end too soon.
    CutOff {
        /// The last line, from 1.
        line: usize,
    },
    /// They are not valid JSON, or a field is wrong.
    Mistake(JsonMistake),
    /// A later release wrote them.
    Newer(NewerFormat),
}

impl Worded for JsonFault {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!("json-empty"),
            Self::NotText { line, encoding } => message!("json-not-text", line, encoding),
            Self::NotAnObject(start) => message!("json-not-an-object", start),
            Self::CutOff { line } => message!("json-cut-off", line),
            Self::Mistake(mistake) => mistake.message(),
            Self::Newer(NewerFormat { found, newest }) => message!("json-newer", found, newest),
        }
    }
}

impl<'a> JsonText<'a> {
    /// Checks the format number before anything else, since a newer format may change the rest.
    pub(crate) fn open(bytes: &'a [u8], format: Format) -> Result<Self, JsonFault> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<u64>,
        }
        let json = Self { text: decode(bytes)?, number: None };
        let Header { format: number } = json.parse()?;
        format.check(number.unwrap_or_default()).map_err(JsonFault::Newer)?;
        Ok(Self { number, ..json })
    }

    /// This text, no longer tied to the bytes that it came from.
    pub(crate) fn into_owned(self) -> JsonText<'static> {
        JsonText { text: self.text.into_owned().into(), number: self.number }
    }

    /// Its format number, if it gives one.
    pub(crate) fn format_number(&self) -> Option<u64> {
        self.number
    }

    /// Reads the text as a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, JsonFault> {
        serde_json::from_str(&self.text).map_err(|error| {
            if error.is_eof() {
                JsonFault::CutOff { line: error.line() }
            } else {
                JsonFault::Mistake(JsonMistake::of(&error))
            }
        })
    }
}

/// UTF-8, or whatever a byte-order mark says: Windows editors add one, and some write UTF-16.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, JsonFault> {
    const QUOTED: usize = 8;
    let (text, encoding, has_errors) = crate::unicode::decode(bytes);
    let Some(start) = text.split_whitespace().next() else { return Err(JsonFault::Empty) };
    if !start.starts_with('{') {
        return Err(JsonFault::NotAnObject(start.chars().take(QUOTED).collect()));
    }
    if !has_errors {
        return Ok(text);
    }
    let (readable, rest) = text.split_once(char::REPLACEMENT_CHARACTER).unwrap_or((&text, ""));
    let line = readable.split('\n').count();
    Err(if rest.is_empty() {
        // The file ends in the middle of a character.
        JsonFault::CutOff { line }
    } else {
        JsonFault::NotText { line, encoding: encoding.name() }
    })
}
