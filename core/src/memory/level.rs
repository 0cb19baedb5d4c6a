//! How well a computer plays.

use serde::{Deserialize, Serialize};

use crate::words::Choice;

/// How well a computer remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Seldom remembers a tile that it has seen only once.
    Easy,
    /// Remembers the last turn or two.
    Medium,
    /// Seldom forgets on a small board.
    Hard,
    /// Forgets nothing, takes any known pair, and otherwise turns new tiles.
    Perfect,
}

impl Level {
    /// After how many flips a tile seen once is as likely forgotten as not. `None` is never.
    pub(super) fn span(self) -> Option<u32> {
        match self {
            Self::Easy => Some(1),
            Self::Medium => Some(4),
            Self::Hard => Some(14),
            Self::Perfect => None,
        }
    }

    pub(super) fn player_name(self) -> &'static str {
        match self {
            Self::Easy => "Easy computer",
            Self::Medium => "Medium computer",
            Self::Hard => "Hard computer",
            Self::Perfect => "Perfect computer",
        }
    }
}

impl Choice for Level {
    const WHAT: &'static str = "level";
    const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}
