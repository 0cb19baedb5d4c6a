//! The list of games.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::{Choice, UnknownChoice};

/// One of Parlour's games. It prints and parses as its name in commands and files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    /// See [`crate::memory`].
    Memory,
}

impl GameKind {
    /// The name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Memory => "Memory",
        }
    }

    /// What the game is, in a few words.
    pub fn about(self) -> &'static str {
        match self {
            Self::Memory => "turn tiles over and find the pairs",
        }
    }

    /// What its score counts, as a column heading.
    pub fn score_heading(self) -> &'static str {
        match self {
            Self::Memory => "Guesses",
        }
    }

    /// Orders two scores so that the better one comes first.
    pub fn best_first(self, a: u32, b: u32) -> Ordering {
        match self {
            Self::Memory => a.cmp(&b),
        }
    }
}

impl Choice for GameKind {
    const WHAT: &'static str = "game";
    const ALL: &'static [Self] = &[Self::Memory];

    fn name(self) -> &'static str {
        match self {
            Self::Memory => "memory",
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for GameKind {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::named(text)
    }
}
