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
    /// Remembers the last several turns.
    Hard,
    /// Forgets nothing, takes any known pair, and otherwise turns new tiles.
    Perfect,
    /// The same, but against one opponent it knows when to [give nothing away](super::Duel).
    Master,
}

impl Level {
    /// How it plays, in a few words.
    pub fn about(self) -> &'static str {
        match self {
            Self::Easy => "seldom remembers a tile that it has seen only once",
            Self::Medium => "remembers the last turn or two",
            Self::Hard => "remembers the last several turns",
            Self::Perfect => "forgets nothing",
            Self::Master => "forgets nothing, and knows when to give nothing away",
        }
    }

    /// After how many tenths of a flip a tile seen once is as likely forgotten as not. `None` is
    /// never. The curves are fitted by simulation, so that on a board of any number of `pairs`
    /// each level up to perfect beats the one below it by about as much.
    pub(super) fn span(self, pairs: u16) -> Option<u32> {
        let towards =
            |most: u32, halfway: u32| most * u32::from(pairs) / (u32::from(pairs) + halfway);
        match self {
            Self::Easy => Some(10),
            Self::Medium => Some(towards(52, 5)),
            Self::Hard => Some(towards(480, 25)),
            Self::Perfect | Self::Master => None,
        }
    }

    pub(super) fn player_name(self) -> &'static str {
        match self {
            Self::Easy => "Easy computer",
            Self::Medium => "Medium computer",
            Self::Hard => "Hard computer",
            Self::Perfect => "Perfect computer",
            Self::Master => "Master computer",
        }
    }
}

impl Choice for Level {
    const WHAT: &'static str = "level";
    const ALL: &'static [Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect, Self::Master];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Master => "master",
        }
    }
}
