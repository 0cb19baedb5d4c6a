//! Reads a save as any editor may have left it, or says exactly what is wrong.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use parlour_core::words::UnknownChoice;
use parlour_core::{GameKind, Playable, ReplayError, SAVE_FORMAT, Table};
use serde::Deserialize;
use serde_json::Value;
use serde_json::error::Category;

/// What is wrong with a save file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// There is nothing in it.
    #[error("it is empty")]
    Empty,
    /// It is not Unicode text.
    #[error("line {line} is not {encoding} text")]
    Encoding {
        /// The first line that cannot be read, from 1.
        line: usize,
        /// The encoding that was expected.
        encoding: &'static str,
    },
    /// It is some other kind of file.
    #[error("it is not a Parlour save, which is JSON that starts with {{; this starts with {0}")]
    NotAnObject(String),
    /// It is JSON, but does not say what it holds.
    #[error("it is not a Parlour save: it has no {0}")]
    Lacks(&'static str),
    /// It ends too soon.
    #[error("it is cut off at line {line}")]
    CutOff {
        /// The last line, from 1.
        line: usize,
    },
    /// It is not valid JSON, or a field is wrong.
    #[error("it is damaged: {}", without_jargon(.0))]
    Damaged(serde_json::Error),
    /// A later release wrote it.
    #[error("it is in the newer format {0}, and this Parlour reads format {SAVE_FORMAT}")]
    NewerFormat(u64),
    /// It is for a game that this release does not have.
    #[error(transparent)]
    UnknownGame(#[from] UnknownChoice),
    /// The rules do not allow what it says.
    #[error(transparent)]
    Impossible(#[from] ReplayError),
}

impl Fault {
    /// What to do about it.
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::NewerFormat(_) | Self::UnknownGame(_) => "a later Parlour may open it",
            Self::NotAnObject(_) | Self::Lacks(_) => "check that it is the right one",
            Self::Encoding { .. } => "save it again as UTF-8",
            Self::Damaged(_) | Self::Impossible(_) => "mend it, or delete it to discard the game",
            Self::Empty | Self::CutOff { .. } => "restore it from a copy, or delete it",
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::CutOff { line: error.line() },
            _ => Self::Damaged(error),
        }
    }
}

/// The parser's message, which has the line and column, less its Rust words.
pub(crate) fn without_jargon(error: &serde_json::Error) -> String {
    let plain = [
        ("expected u8", "expected a whole number up to 255"),
        ("expected u16", "expected a whole number up to 65535"),
        ("expected u32", "expected a whole number"),
        ("expected u64", "expected a whole number"),
        ("unknown variant", "unknown word"),
        ("expected struct ", "expected an object for "),
    ];
    plain.iter().fold(error.to_string(), |text, (jargon, words)| text.replace(jargon, words))
}

/// The fields that say how to read the rest. A newer format may change everything else.
#[derive(Deserialize)]
struct Header {
    format: Option<u64>,
    #[serde(default)]
    game: Value,
}

/// The text of a save in a format that this release reads.
pub struct SaveText<'a> {
    text: Cow<'a, str>,
    game: GameKind,
}

impl<'a> SaveText<'a> {
    /// Decodes a file, and finds out which game it holds.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Fault> {
        let text = decode(bytes)?;
        check_start(&text)?;
        let header: Header = serde_json::from_str(&text)?;
        match (header.format, header.game) {
            (Some(format), _) if format > SAVE_FORMAT.into() => Err(Fault::NewerFormat(format)),
            (Some(1..), Value::String(game)) => Ok(Self { text, game: game.parse()? }),
            (Some(1..), _) => Err(Fault::Lacks("\"game\" name")),
            _ => Err(Fault::Lacks("\"format\" number from 1 up")),
        }
    }

    /// Which game it holds.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Replays it.
    pub fn load<G: Playable>(&self) -> Result<Table<G>, Fault> {
        Ok(Table::load(serde_json::from_str(&self.text)?)?)
    }
}

fn check_start(text: &str) -> Result<(), Fault> {
    const QUOTED: usize = 8;
    match text.split_whitespace().next() {
        None => Err(Fault::Empty),
        Some(start) if start.starts_with('{') => Ok(()),
        Some(start) => Err(Fault::NotAnObject(start.chars().take(QUOTED).collect())),
    }
}

/// UTF-8, or whatever a byte-order mark says: Windows editors add one, and some write UTF-16.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, had_errors) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if !had_errors {
        return Ok(text);
    }
    let (readable, rest) = text.split_once(char::REPLACEMENT_CHARACTER).unwrap_or((&text, ""));
    let line = readable.split('\n').count();
    check_start(&text)?;
    Err(if rest.is_empty() {
        // It ends in the middle of a character.
        Fault::CutOff { line }
    } else {
        Fault::Encoding { line, encoding: encoding.name() }
    })
}
