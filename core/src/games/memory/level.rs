//! How well a computer plays.

use serde::{Deserialize, Serialize};

use crate::words::{Choice, Message};
use crate::{Name, message};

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
    /// Forgets nothing, and against one opponent knows when to [give nothing away](super::Duel).
    Master,
}

impl Level {
    /// How it plays, in a few words.
    pub fn about(self) -> Message {
        match self {
            Self::Easy => message!("memory-easy-about"),
            Self::Medium => message!("memory-medium-about"),
            Self::Hard => message!("memory-hard-about"),
            Self::Perfect => message!("memory-perfect-about"),
            Self::Master => message!("memory-master-about"),
        }
    }

    /// The level as a heading: "Easy".
    pub fn title(self) -> Message {
        match self {
            Self::Easy => message!("memory-easy"),
            Self::Medium => message!("memory-medium"),
            Self::Hard => message!("memory-hard"),
            Self::Perfect => message!("memory-perfect"),
            Self::Master => message!("memory-master"),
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

    pub(super) fn player_name(self) -> Name {
        let (spelling, words) = match self {
            Self::Easy => ("Easy computer", message!("memory-easy-computer")),
            Self::Medium => ("Medium computer", message!("memory-medium-computer")),
            Self::Hard => ("Hard computer", message!("memory-hard-computer")),
            Self::Perfect => ("Perfect computer", message!("memory-perfect-computer")),
            Self::Master => ("Master computer", message!("memory-master-computer")),
        };
        Name::standard(spelling, words)
    }
}

impl Choice for Level {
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
