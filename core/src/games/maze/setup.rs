//! The opening of a maze.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Level, PictureError};
use crate::message;
use crate::words::{Message, Worded};

/// A maze, none of which is secret. It is unchecked until a game starts from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Which one it is, unless somebody drew it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The whole maze, so that a save does not depend on how it was made.
    pub picture: Vec<String>,
}

impl Setup {
    /// The maze of a `level`. That of a day takes some hundredths of a second to make.
    pub fn of(level: Level) -> Self {
        Self { level: Some(level), picture: level.picture() }
    }

    /// A maze that is no level.
    pub fn drawn(picture: &[&str]) -> Self {
        Self { level: None, picture: picture.iter().copied().map(String::from).collect() }
    }
}

/// Why a setup is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// Its picture is not of a maze.
    Picture(PictureError),
    /// It cannot be won.
    Impossible,
    /// The solver found no way to win it, and gave up.
    TooHard,
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::Picture(error) => error.message(),
            Self::Impossible => message!("maze-setup-impossible"),
            Self::TooHard => message!("maze-setup-too-hard"),
        }
    }
}
