//! What a finished game is worth.

use alloc::string::String;

use serde::Serialize;

use crate::words::{Message, Worded};
use crate::{GameKind, message};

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
    /// Which kind of it, such as `animals 4x4`. Stored scores are matched by this text, so it is
    /// the same in every language.
    #[serde(rename = "category")]
    pub name: String,
}

/// Why a game does not enter the high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// It has not ended.
    Unfinished,
    /// Nobody expects it to: it is a quiz, say, or gentle play.
    Unscored,
    /// It was not one person alone.
    NotSolo,
    /// The deal could have been known.
    Seeded,
    /// The first cards were chosen.
    Stacked,
    /// The rules, chips or rounds were not the default ones.
    OtherTable,
    /// The player went broke.
    Broke,
    /// A program made moves in it.
    Scripted,
    /// The coach helped.
    Hinted,
    /// Wrong plays were corrected.
    Corrected,
    /// Some of its pairs were chosen for practice.
    Practice,
    /// Its save was not written by Parlour.
    Handmade,
}

impl Worded for Unranked {
    fn message(&self) -> Message {
        match self {
            Self::Unfinished => message!("unranked-unfinished"),
            Self::Unscored => message!("unranked-unscored"),
            Self::NotSolo => message!("unranked-not-solo"),
            Self::Seeded => message!("unranked-seeded"),
            Self::Stacked => message!("unranked-stacked"),
            Self::OtherTable => message!("unranked-other-table"),
            Self::Broke => message!("unranked-broke"),
            Self::Scripted => message!("unranked-scripted"),
            Self::Hinted => message!("unranked-hinted"),
            Self::Corrected => message!("unranked-corrected"),
            Self::Practice => message!("unranked-practice"),
            Self::Handmade => message!("unranked-handmade"),
        }
    }
}
