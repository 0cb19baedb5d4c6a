//! The moves of Memory, and why one may be refused.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Half;
use crate::words::{Message, Worded};
use crate::{Position, message};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// `flip ROW COLUMN` turns a tile up.
    Flip(Position),
    /// `turn-back` turns a missed pair down again. It is automatic.
    TurnBack,
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(Position { row, column }) => write!(f, "flip {row} {column}"),
            Self::TurnBack => f.write_str("turn-back"),
        }
    }
}

/// Text that is not a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseCommandError;

impl Worded for ParseCommandError {
    fn message(&self) -> Message {
        message!("memory-not-a-move")
    }
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |word: &str| word.parse().map_err(|_| ParseCommandError);
        let text = text.to_lowercase();
        match crate::words::split(&text).collect::<Vec<_>>()[..] {
            ["flip", row, column] => {
                Ok(Self::Flip(Position { row: number(row)?, column: number(column)? }))
            }
            ["turn-back"] => Ok(Self::TurnBack),
            _ => Err(ParseCommandError),
        }
    }
}

/// Why a [`Command`] is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The position is off the board.
    NoTile(Position),
    /// The tile is matched, or is the first of this turn.
    AlreadyUp(Position),
    /// The tile is in this half, as the first of this turn is.
    SameHalf(Half),
    /// A miss is still showing.
    MissShowing,
    /// No miss is showing.
    NoMiss,
    /// Every pair has been found.
    Over,
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::NoTile(position) => message!("memory-refusal-no-tile", position),
            Self::AlreadyUp(position) => message!("memory-refusal-already-up", position),
            Self::SameHalf(half) => message!(
                "memory-refusal-same-half",
                tile = half.tile(),
                other = half.other().tile()
            ),
            Self::MissShowing => message!("memory-refusal-miss-showing"),
            Self::NoMiss => message!("memory-refusal-no-miss"),
            Self::Over => message!("memory-refusal-over"),
        }
    }
}
