//! High scores: how stored results become a top five.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_core::{Category, DeckId, GameId, Unranked};
use serde::{Deserialize, Serialize};

use crate::decks::folded;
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
    /// What else is known of it. A score from the first release has none.
    pub details: Option<Details>,
}

/// What is stored beside a score, as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// The hash of the finished save. Two copies of one game can be played to different ends.
    pub(crate) ending: String,
    /// Whether the player has given or accepted the name.
    pub(crate) is_signed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) deck: Option<RankedDeck>,
}

/// Somebody's own deck, as the high scores know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RankedDeck {
    id: DeckId,
    name: String,
    /// What its categories call it: its name, with a number if another deck has had that.
    title: String,
}

impl RankedDeck {
    /// The first deck of a name, in any case, takes over the scores that say nothing of their deck.
    pub(crate) fn among(entries: &[Entry], name: &str, id: DeckId) -> Self {
        let known = || entries.iter().filter_map(|entry| entry.details.as_ref()?.deck.as_ref());
        if let Some(same) = known().find(|deck| deck.id == id && folded(&deck.name) == folded(name))
        {
            return same.clone();
        }
        let taken: BTreeSet<String> = known().map(|deck| folded(&deck.title)).collect();
        // Scores with no deck may be of a file that was itself called "words (2)".
        let is_in_use = |title: &str| {
            let start = folded(title) + " ";
            entries.iter().any(|entry| folded(&entry.category.name).starts_with(&start))
        };
        let (mut title, mut number) = (name.to_owned(), 1);
        while taken.contains(&folded(&title)) || (number > 1 && is_in_use(&title)) {
            number += 1;
            title = format!("{name} ({number})");
        }
        Self { id, name: name.into(), title }
    }

    /// Puts its title in a `category` that starts with the deck's name as the game spells it.
    pub(crate) fn retitle(&self, category: &mut Category, name: &str, entries: &[Entry]) {
        category.name = category.name.replacen(name, &self.title, 1);
        let stored = || entries.iter().map(|entry| &entry.category);
        if !stored().any(|stored| stored == category) {
            let wanted = folded(&category.name);
            let is_alike =
                |stored: &&Category| stored.game == category.game && folded(&stored.name) == wanted;
            if let Some(in_another_case) = stored().find(is_alike) {
                *category = in_another_case.clone();
            }
        }
    }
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
        Self { category, entries, this_game: None }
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
    pub fn remark(&self) -> Option<String> {
        match self {
            Self::Placed { rank, .. } => Some(format!("That is number {rank} in the top five!")),
            // Nobody expects a game between friends to be ranked.
            Self::Unranked(Unranked::NotSolo) | Self::Unplaced => None,
            Self::FinishedElsewhere => {
                Some("This game was first finished elsewhere, and that result stands.".into())
            }
            Self::Unranked(why) => Some(format!("This game is not ranked: {why}.")),
        }
    }
}
