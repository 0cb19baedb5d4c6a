//! How stored results become a top five, and where a game stands in it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_core::words::Message;
use parlour_core::{Category, GameId, Unranked, message};

use crate::platform::local_time;
use crate::store::Entry;
use crate::{Scores, StoreError};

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
    /// The entry of the game that has just been played, if it has one.
    pub this_game: Option<GameId>,
}

impl TopFive {
    const PLACES: usize = 5;

    /// The top five of one category among `entries`, which may be empty.
    pub fn of(category: Category, mut entries: Vec<Entry>) -> Self {
        entries.retain(|entry| entry.category == category);
        Self::rank(category, entries)
    }

    /// The top five of every category that has a score, by game and then by name.
    pub fn all(scores: &dyn Scores) -> Result<Vec<Self>, StoreError> {
        let mut categories = BTreeMap::<Category, Vec<Entry>>::new();
        for entry in scores.all()? {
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
        Self { category, entries, this_game: None }
    }

    /// What to call a list of these scores, which are of a `kind` of game.
    pub fn heading(kind: impl Into<Message>) -> Message {
        message!("top-five", kind = kind.into())
    }

    /// The entries with their ranks, from 1.
    pub fn ranked(&self) -> impl Iterator<Item = (usize, &Entry)> {
        (1..).zip(&self.entries)
    }
}

/// What became of a game's result.
#[derive(Clone, Debug)]
pub enum Standing {
    /// It counts, but could not be recorded. Opening its save tries again.
    Unrecorded(StoreError),
    /// It does not count.
    Unranked(Unranked),
    /// Another copy of the game was finished first, in another way, and that result stands.
    FinishedElsewhere,
    /// It is recorded, and is not among the best.
    Unplaced,
    /// It is in the top five.
    Placed {
        /// Its rank, from 1.
        rank: usize,
        /// The name that it has for now, and the one to offer.
        name: String,
        /// Whether the player has given or accepted that name. If not, ask whose it is.
        is_signed: bool,
    },
}

impl Standing {
    /// What to tell the player, if anything.
    pub fn remark(&self) -> Option<Message> {
        match self {
            Self::Placed { rank, .. } => Some(message!("standing-placed", rank)),
            // Nobody expects a game between friends to be ranked.
            Self::Unranked(Unranked::NotSolo | Unranked::Unscored) | Self::Unplaced => None,
            Self::FinishedElsewhere => Some(message!("standing-elsewhere")),
            Self::Unranked(why) => Some(message!("standing-unranked", why)),
            Self::Unrecorded(why) => Some(message!("standing-unrecorded", why)),
        }
    }
}
