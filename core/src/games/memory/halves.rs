//! The board for learning, on which a turn is one question and one answer.

use serde::Serialize;

use crate::message;
use crate::words::Message;

/// Where the two halves of a board lie. The questions come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Halves {
    /// Side by side.
    LeftRight,
    /// One above the other.
    TopBottom,
}

/// One half of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    /// The first side of every pair.
    Questions,
    /// The second side of every pair.
    Answers,
}

impl Half {
    /// The half that holds the partners of this one's tiles.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Questions => Self::Answers,
            Self::Answers => Self::Questions,
        }
    }

    /// One of its tiles, in words.
    pub fn tile(self) -> Message {
        match self {
            Self::Questions => message!("memory-a-question"),
            Self::Answers => message!("memory-an-answer"),
        }
    }
}
