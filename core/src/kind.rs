//! The list of games.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{Choice, Message, UnknownChoice};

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
    pub fn title(self) -> Message {
        match self {
            Self::Memory => message!("memory-title"),
            Self::Blackjack => message!("blackjack-title"),
            Self::PacMan => message!("pacman-title"),
        }
    }

    /// What the game is, in a few words.
    pub fn about(self) -> Message {
        match self {
            Self::Memory => message!("memory-about"),
            Self::Blackjack => message!("blackjack-about"),
            Self::PacMan => message!("pacman-about"),
        }
    }

    /// What its score counts, as a column heading.
    pub fn score_heading(self) -> Message {
        match self {
            Self::Memory => message!("memory-score-heading"),
            Self::Blackjack => message!("blackjack-score-heading"),
            Self::PacMan => message!("pacman-score-heading"),
        }
    }

    /// A score with what it counts: "12 guesses".
    pub fn score_in_words(self, score: u32) -> Message {
        match self {
            Self::Memory => message!("memory-guesses", guesses = score),
            Self::Blackjack => message!("blackjack-chips", chips = score),
            Self::PacMan => message!("pacman-commands", commands = score),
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
        Self::named(text, message!("noun-game"))
    }
}
