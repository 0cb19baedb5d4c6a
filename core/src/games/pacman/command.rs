//! The moves of Pac-Man.

use core::fmt;
use core::str::FromStr;

use serde::Serialize;

use crate::message;
use crate::words::{Choice, Message, UnknownChoice, Worded};

/// A move. Each one counts, even a step into the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// `left` turns a quarter anticlockwise.
    Left,
    /// `right` turns a quarter clockwise.
    Right,
    /// `move` steps forward.
    Move,
}

impl Choice for Command {
    const ALL: &'static [Self] = &[Self::Left, Self::Right, Self::Move];

    fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Move => "move",
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Worded for Command {
    fn message(&self) -> Message {
        match self {
            Self::Left => message!("pacman-command-left"),
            Self::Right => message!("pacman-command-right"),
            Self::Move => message!("pacman-command-move"),
        }
    }
}

impl FromStr for Command {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::named(text, message!("noun-command"))
    }
}

/// The only reason to refuse a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver;

impl Worded for GameOver {
    fn message(&self) -> Message {
        message!("pacman-over")
    }
}
