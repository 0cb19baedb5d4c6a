//! What a game carries besides its setup and moves.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{Seed, Unranked};

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Tells this game from every other.
    pub id: GameId,
    /// Whether it may enter the high scores.
    pub ranking: Ranking,
    /// The computer players' source of chance.
    pub bot_seed: Seed,
    /// Which of somebody's own decks it was dealt from, if any.
    pub deck_id: Option<DeckId>,
}

/// Tells a deck from others of its name, so that each has its own high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckId(#[serde(with = "crate::hex")] pub u64);

/// Names one game for life, so that its score is recorded once however often its save is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(#[serde(with = "crate::hex")] pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl core::str::FromStr for GameId {
    type Err = core::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// Whether a game was dealt and played in a way that may enter the high scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    /// Dealt by chance and played by a person.
    Ranked,
    /// Dealt from a seed that the player chose.
    Seeded,
    /// Played, in part or whole, by a program.
    Scripted,
    /// Played with a hint.
    Hinted,
    /// From a save that does not say.
    #[default]
    Handmade,
}

impl Ranking {
    /// A game that is already out of the high scores keeps its first reason.
    pub(crate) fn withdraw(&mut self, reason: Self) {
        if *self == Self::Ranked {
            *self = reason;
        }
    }

    pub(crate) fn check(self) -> Result<(), Unranked> {
        match self {
            Self::Ranked => Ok(()),
            Self::Seeded => Err(Unranked::Seeded),
            Self::Scripted => Err(Unranked::Scripted),
            Self::Hinted => Err(Unranked::Hinted),
            Self::Handmade => Err(Unranked::Handmade),
        }
    }
}
