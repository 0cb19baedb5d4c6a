//! A score as JSON, which is how the page keeps it and a backup carries it.

use parlour_core::words::Message;
use parlour_core::{Category, message};
use serde::{Deserialize, Serialize};

use super::{Details, Entry};
use crate::persist::Format;
use crate::{JsonFault, JsonText};

/// Format 1. The id of its game is the name that it is stored under.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredScore {
    format: u64,
    /// Puts the scores in order.
    number: u64,
    game: String,
    category: String,
    name: String,
    score: u32,
    date: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    details: Option<Details>,
}

impl StoredScore {
    pub(crate) fn of(number: u64, entry: Entry) -> Self {
        let Entry {
            category: Category { game, name: category }, name, score, date, details, ..
        } = entry;
        let (format, game, date) = (Format::Scores.newest(), game.to_string(), date.to_string());
        Self { format, number, game, category, name, score, date, details }
    }

    /// `None` for a score that only a later release can read.
    pub(crate) fn parse(id: &str, text: &str) -> Result<Option<(u64, Entry)>, Message> {
        let json = match JsonText::open(text.as_bytes(), Format::Scores) {
            Err(JsonFault::Newer(_)) => return Ok(None),
            json => json?,
        };
        json.parse::<Self>()?.into_entry(id)
    }

    /// `None` for the score of a game that only a later release has.
    pub(crate) fn into_entry(self, id: &str) -> Result<Option<(u64, Entry)>, Message> {
        let Self { number, game, category, name, score, date, details, .. } = self;
        let Ok(game) = game.parse() else { return Ok(None) };
        let id = id.parse().map_err(|_| message!("score-wrong-key"))?;
        let date = date.parse().map_err(|_| message!("score-bad-date"))?;
        let category = Category { game, name: category };
        Ok(Some((number, Entry { id, category, name, score, date, details })))
    }
}
