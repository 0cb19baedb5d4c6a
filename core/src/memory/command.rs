//! The moves of Memory, and why one may be refused.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Half;
use crate::Position;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is \"flip ROW COLUMN\", such as \"flip 2 3\"")]
pub struct ParseCommandError;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The position is off the board.
    #[error("there is no tile at {0}")]
    NoTile(Position),
    /// The tile is matched, or is the first of this turn.
    #[error("the tile at {0} is already face up")]
    AlreadyUp(Position),
    /// The tile is in this half, as the first of this turn is.
    #[error("{} is up already; now turn {}, from the other half", .0.tile(), .0.other().tile())]
    SameHalf(Half),
    /// A miss is still showing.
    #[error("the last two tiles did not match, and have to turn back first")]
    MissShowing,
    /// No miss is showing.
    #[error("there is no missed pair to turn back")]
    NoMiss,
    /// Every pair has been found.
    #[error("the game is over")]
    Over,
}
