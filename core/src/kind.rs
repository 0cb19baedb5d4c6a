//! The list of games.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{Choice, Decimal, Message, UnknownChoice};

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
    /// See [`crate::exercise`], as for the next two.
    Match,
    /// Picking one of a few choices.
    Quiz,
    /// Typing the other side.
    Spell,
    /// See [`crate::maze`].
    Maze,
    /// See [`crate::drill`].
    Drill,
}

impl GameKind {
    /// Those that the window's first screen offers. The others are started from a deck, or from blackjack.
    pub const ON_THE_HOME_SCREEN: [Self; 4] =
        [Self::Memory, Self::Blackjack, Self::PacMan, Self::Maze];

    /// The name for people.
    pub fn title(self) -> Message {
        match self {
            Self::Memory => message!("memory-title"),
            Self::Blackjack => message!("blackjack-title"),
            Self::PacMan => message!("pacman-title"),
            Self::Match => message!("match-title"),
            Self::Quiz => message!("quiz-title"),
            Self::Spell => message!("spell-title"),
            Self::Maze => message!("maze-title"),
            Self::Drill => message!("drill-title"),
        }
    }

    /// What the game is, in a few words.
    pub fn about(self) -> Message {
        match self {
            Self::Memory => message!("memory-about"),
            Self::Blackjack => message!("blackjack-about"),
            Self::PacMan => message!("pacman-about"),
            Self::Match => message!("match-about"),
            Self::Quiz => message!("quiz-about"),
            Self::Spell => message!("spell-about"),
            Self::Maze => message!("maze-about"),
            Self::Drill => message!("drill-about"),
        }
    }

    /// Whether it has high scores.
    pub fn is_scored(self) -> bool {
        !matches!(self, Self::Quiz | Self::Spell | Self::Drill)
    }

    /// What its score counts, as a column heading.
    pub fn score_heading(self) -> Message {
        match self {
            Self::Memory => message!("memory-score-heading"),
            Self::Blackjack => message!("blackjack-score-heading"),
            Self::PacMan => message!("pacman-score-heading"),
            Self::Maze => message!("maze-score-heading"),
            Self::Match | Self::Quiz | Self::Spell | Self::Drill => message!("match-score-heading"),
        }
    }

    /// A score as it stands under that heading. A time is stored in tenths of a second.
    pub fn score_as_figure(self, score: u32) -> Message {
        match self {
            Self::Memory | Self::Blackjack | Self::PacMan | Self::Maze => {
                message!("verbatim", text = score)
            }
            Self::Match | Self::Quiz | Self::Spell | Self::Drill => {
                message!("verbatim", text = Decimal::new(f64::from(score) / 10.0, 1))
            }
        }
    }

    /// A score with what it counts: "12 guesses".
    pub fn score_in_words(self, score: u32) -> Message {
        match self {
            Self::Memory => message!("memory-guesses", guesses = score),
            Self::Blackjack => message!("blackjack-chips", chips = score),
            Self::PacMan => message!("pacman-commands", commands = score),
            Self::Maze => message!("maze-steps", steps = score),
            Self::Match | Self::Quiz | Self::Spell | Self::Drill => {
                message!("match-seconds", seconds = self.score_as_figure(score))
            }
        }
    }

    /// Orders two scores so that the better one comes first.
    pub fn best_first(self, a: u32, b: u32) -> Ordering {
        if self == Self::Blackjack { b.cmp(&a) } else { a.cmp(&b) }
    }
}

impl Choice for GameKind {
    const ALL: &'static [Self] = &[
        Self::Memory,
        Self::Blackjack,
        Self::PacMan,
        Self::Match,
        Self::Quiz,
        Self::Spell,
        Self::Maze,
        Self::Drill,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Memory => "memory",
            Self::Blackjack => "blackjack",
            Self::PacMan => "pacman",
            Self::Match => "match",
            Self::Quiz => "quiz",
            Self::Spell => "spell",
            Self::Maze => "maze",
            Self::Drill => "drill",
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
