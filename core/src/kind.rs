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
    /// See [`crate::blackjack`].
    Blackjack,
    /// See [`crate::pacman`].
    PacMan,
}

impl GameKind {
    /// The name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Memory => "Memory",
            Self::Blackjack => "Blackjack",
            Self::PacMan => "Pac-Man",
        }
    }

    /// What the game is, in a few words.
    pub fn about(self) -> &'static str {
        match self {
            Self::Memory => "turn tiles over and find the pairs",
            Self::Blackjack => "beat the dealer without going over 21",
            Self::PacMan => "eat every cookie in the fewest commands",
        }
    }

    /// What its score counts, as a column heading.
    pub fn score_heading(self) -> &'static str {
        match self {
            Self::Memory => "Guesses",
            Self::Blackjack => "Chips",
            Self::PacMan => "Commands",
        }
    }

    /// Orders two scores so that the better one comes first.
    pub fn best_first(self, a: u32, b: u32) -> Ordering {
        match self {
            Self::Memory | Self::PacMan => a.cmp(&b),
            Self::Blackjack => b.cmp(&a),
        }
    }
}

impl Choice for GameKind {
    const WHAT: &'static str = "game";
    const ALL: &'static [Self] = &[Self::Memory, Self::Blackjack, Self::PacMan];

    fn name(self) -> &'static str {
        match self {
            Self::Memory => "memory",
            Self::Blackjack => "blackjack",
            Self::PacMan => "pacman",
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
