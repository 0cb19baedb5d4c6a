//! High scores: how stored results become a top five.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_core::{Category, GameId, Unranked};

use crate::platform::local_time;
use crate::{Store, StoreError};

/// The result of one ranked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game that earned it.
    pub id: GameId,
    /// The games that it competes with.
    pub category: Category,
    /// The player's name, exactly as typed.
    pub name: String,
    /// The score.
    pub score: u32,
    /// The day on the player's own calendar.
    pub date: Date,
}

/// Today, on the player's own calendar.
pub fn today() -> Date {
    local_time(Timestamp::now()).date()
}

/// The best results of one category.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopFive {
    /// The category.
    pub category: Category,
    /// At most five, best first. Of equal scores, the earlier ranks higher.
    pub entries: Vec<Entry>,
}

impl TopFive {
    const PLACES: usize = 5;

    /// The top five of one category, which may be empty.
    pub fn of(store: &dyn Store, category: Category) -> Result<Self, StoreError> {
        let mut entries = store.scores()?;
        entries.retain(|entry| entry.category == category);
        Ok(Self::rank(category, entries))
    }

    /// The top five of every category that has a score, by game and then by name.
    pub fn all(store: &dyn Store) -> Result<Vec<Self>, StoreError> {
        let mut categories = BTreeMap::<Category, Vec<Entry>>::new();
        for entry in store.scores()? {
            categories.entry(entry.category.clone()).or_default().push(entry);
        }
        Ok(categories
            .into_iter()
            .map(|(category, entries)| Self::rank(category, entries))
            .collect())
    }

    fn rank(category: Category, mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|a, b| category.game.best_first(a.score, b.score));
        entries.truncate(Self::PLACES);
        Self { category, entries }
    }

    /// The entries with their ranks, from 1.
    pub fn ranked(&self) -> impl Iterator<Item = (usize, &Entry)> {
        (1..).zip(&self.entries)
    }
}

/// What became of a game's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It does not count.
    Unranked(Unranked),
    /// It was recorded when the game was first finished.
    AlreadyRecorded,
    /// It is recorded, and is not among the best.
    Unplaced,
    /// It has just entered the top five, so ask whose it is.
    Placed {
        /// Its rank, from 1.
        rank: usize,
        /// The name that it has for now, and the one to offer.
        name: String,
    },
}

impl Standing {
    /// What to tell the player, if anything.
    pub fn remark(&self) -> Option<String> {
        match self {
            Self::Placed { rank, .. } => Some(format!("That is number {rank} in the top five!")),
            // Nobody expects a game between friends to be ranked.
            Self::Unranked(Unranked::NotSolo) | Self::Unplaced | Self::AlreadyRecorded => None,
            Self::Unranked(why) => Some(format!("This game is not ranked: {why}.")),
        }
    }
}
