//! The interface to the results of ranked games.

use std::collections::BTreeSet;

use jiff::civil::Date;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_core::{Category, DeckId, GameId, maze};
use serde::{Deserialize, Serialize};

use crate::StoreError;
use crate::decks::folded;

/// Somewhere to keep results.
pub trait Scores: Send + Sync {
    /// Every score, oldest first.
    fn all(&self) -> Result<Vec<Entry>, StoreError>;

    /// Adds a score and returns true, unless its game already has one.
    fn record(&self, entry: &Entry) -> Result<bool, StoreError>;

    /// Adds those of some `entries` whose games have no score.
    fn record_all(&self, entries: Vec<Entry>) -> Result<(), StoreError> {
        let recorded: BTreeSet<u64> = self.all()?.iter().map(|entry| entry.id.0).collect();
        for entry in entries.iter().filter(|entry| !recorded.contains(&entry.id.0)) {
            self.record(entry)?;
        }
        Ok(())
    }

    /// The mazes that have been cleared, by the scores that they left.
    fn maze_progress(&self) -> Result<maze::Progress, StoreError> {
        let mut progress = maze::Progress::default();
        for entry in self.all()? {
            progress.note(&entry.category, entry.score);
        }
        Ok(progress)
    }

    /// Puts the name that the player has given on a game's score.
    fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError>;
}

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

impl Entry {
    /// The name on a score until somebody gives one. It is stored, so it is the same in every language.
    pub(crate) const ANONYMOUS: &str = "Player";

    /// A `name` on a score, as it is shown.
    pub fn name_in_words(name: &str) -> Message {
        if name == Self::ANONYMOUS { message!("name-player") } else { Message::verbatim(name) }
    }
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
