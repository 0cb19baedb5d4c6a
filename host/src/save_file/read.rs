//! Reads a save, or says exactly what is wrong with it.

use parlour_core::words::{Message, UnknownChoice, Worded};
use parlour_core::{GameKind, Playable, ReplayError, Table, message};
use serde::Deserialize;
use serde_json::Value;

use crate::persist::Format;
use crate::{JsonFault, JsonText};

/// What is wrong with a save file.
#[derive(Debug)]
pub enum Fault {
    /// It is not the JSON of a save.
    Json(JsonFault),
    /// It does not say what format it is in.
    NoFormat,
    /// It does not say which game it holds.
    NoGame,
    /// It is for a game that this release does not have.
    UnknownGame(UnknownChoice),
    /// The rules do not allow what it says.
    Impossible(ReplayError),
}

impl Worded for Fault {
    fn message(&self) -> Message {
        match self {
            Self::Json(JsonFault::NotAnObject(start)) => message!("save-not-an-object", start),
            Self::Json(JsonFault::Mistake(why)) => message!("it-is-damaged", why),
            Self::Json(fault) => fault.message(),
            Self::NoFormat => message!("save-no-format"),
            Self::NoGame => message!("save-no-game"),
            Self::UnknownGame(unknown) => unknown.message(),
            Self::Impossible(error) => error.message(),
        }
    }
}

impl Fault {
    /// What to do about it.
    pub fn remedy(&self) -> Message {
        match self {
            Self::Json(JsonFault::Newer(_)) | Self::UnknownGame(_) => message!("remedy-later"),
            Self::Json(JsonFault::NotAnObject(_)) | Self::NoFormat | Self::NoGame => {
                message!("remedy-check")
            }
            Self::Json(JsonFault::NotText { .. }) => message!("remedy-utf-8"),
            Self::Json(JsonFault::Mistake(_)) | Self::Impossible(_) => message!("remedy-mend"),
            Self::Json(JsonFault::Empty | JsonFault::CutOff { .. }) => message!("remedy-restore"),
        }
    }
}

/// The text of a save in a format that this release reads.
pub struct SaveText {
    json: JsonText<'static>,
    game: GameKind,
}

impl SaveText {
    /// Decodes a file, and finds out which game it holds.
    pub fn new(bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Named {
            #[serde(default)]
            game: Value,
        }
        let json = JsonText::open(bytes, Format::Save).map_err(Fault::Json)?;
        if matches!(json.format_number(), None | Some(0)) {
            return Err(Fault::NoFormat);
        }
        let Named { game: Value::String(game) } = json.parse().map_err(Fault::Json)? else {
            return Err(Fault::NoGame);
        };
        Ok(Self { json: json.into_owned(), game: game.parse().map_err(Fault::UnknownGame)? })
    }

    /// Which game it holds.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Replays the save's moves.
    pub fn load<G: Playable>(&self) -> Result<Table<G>, Fault> {
        Table::load(self.json.parse().map_err(Fault::Json)?).map_err(Fault::Impossible)
    }
}
