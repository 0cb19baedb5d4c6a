//! The moves in a maze.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::{Serialize, Serializer};

use super::Ghost;
use crate::message;
use crate::pacman::Direction;
use crate::words::{self, Choice, Message, Worded};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// `go up`, `go down`, `go left` or `go right` takes a step, as the ghosts take theirs.
    Go(Direction),
    /// `undo` takes the last step back, so that it does not count.
    Undo,
    /// `retry` takes them all back.
    Retry,
}

impl Command {
    /// Every command.
    pub fn all() -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(Self::Go).chain([Self::Undo, Self::Retry])
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(way) => write!(f, "go {}", way.name()),
            Self::Undo => f.write_str("undo"),
            Self::Retry => f.write_str("retry"),
        }
    }
}

/// A command is written as it is typed.
impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Text that is not a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseCommandError;

impl Worded for ParseCommandError {
    fn message(&self) -> Message {
        message!("maze-not-a-move")
    }
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match words::split(&text.to_lowercase()).collect::<Vec<_>>()[..] {
            ["undo"] => Ok(Self::Undo),
            ["retry"] => Ok(Self::Retry),
            ["go", way] | [way] => Direction::find(way).map(Self::Go).ok_or(ParseCommandError),
            _ => Err(ParseCommandError),
        }
    }
}

/// Why a command is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is a wall that way.
    Wall,
    /// Pac-Man has been caught, and can only go back.
    Caught(Ghost),
    /// No step has been taken.
    AtTheStart,
    /// The maze is clear.
    Over,
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Wall => message!("maze-refusal-wall"),
            Self::Caught(ghost) => message!("maze-refusal-caught", ghost),
            Self::AtTheStart => message!("maze-refusal-at-the-start"),
            Self::Over => message!("pacman-over"),
        }
    }
}
