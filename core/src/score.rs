//! What a finished game is worth.

use alloc::string::String;
use core::fmt;

use serde::Serialize;

use crate::GameKind;

/// The result of a ranked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The games that it competes with.
    pub category: Category,
    /// In the game's own unit. [`GameKind::best_first`] knows which way is up.
    pub value: u32,
    /// The player's name, if they gave one when they sat down.
    pub player: Option<String>,
}

/// A set of games that are alike enough to rank together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Category {
    /// Which game.
    pub game: GameKind,
    /// Which kind of it, such as `animals 4x4`. Stored scores are matched by this text.
    #[serde(rename = "category")]
    pub name: String,
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.game.title(), self.name)
    }
}

/// Why a game does not enter the high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    /// It has not ended.
    #[error("it is not finished")]
    Unfinished,
    /// It was not one person alone.
    #[error("only solo games count")]
    NotSolo,
    /// The deal could have been known.
    #[error("it was dealt from a chosen seed")]
    Seeded,
    /// The first cards were chosen.
    #[error("its shoe was stacked")]
    Stacked,
    /// The rules, chips or rounds were not the default ones.
    #[error("only games at the default table count")]
    OtherTable,
    /// The player went broke.
    #[error("it ended with no chips to bet")]
    Broke,
    /// A program made moves in it.
    #[error("it was played through the JSON protocol")]
    Scripted,
    /// The coach helped.
    #[error("it was played with hints")]
    Hinted,
    /// Some of its pairs were chosen for practice.
    #[error("it was dealt for practice")]
    Practice,
    /// Its save was not written by Parlour.
    #[error("its save was written by hand")]
    Handmade,
}
