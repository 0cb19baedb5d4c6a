//! The tables of the database, and reading scores from them.

use std::collections::HashMap;
use std::error::Error;
use std::io;

use parlour_core::words::Message;
use parlour_core::{Category, message};
use rusqlite::{Connection, ErrorCode, Row};

use crate::persist::Format;
use crate::store::Entry;
use crate::words::cause_of;
use crate::{Details, NewerFormat};

/// Every ranked game has a row, top five or not, so that none is recorded twice.
const SCHEMA: &str = "
    CREATE TABLE scores (
        number   INTEGER PRIMARY KEY,
        game_id  TEXT NOT NULL UNIQUE,
        game     TEXT NOT NULL,
        category TEXT NOT NULL,
        name     TEXT NOT NULL,
        score    INTEGER NOT NULL,
        date     TEXT NOT NULL
    ) STRICT";

/// It is in a table apart, which is made when it is first needed, so that the format stays 1.
pub(super) const DETAILS_SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS details (game_id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT";
pub(super) const SELECT_DETAILS: &str = "SELECT game_id, json FROM details";
pub(super) const INSERT_DETAILS: &str =
    "INSERT OR IGNORE INTO details (game_id, json) VALUES (?, ?)";

pub(super) const SELECT: &str =
    "SELECT game_id, game, category, name, score, date, number FROM scores ORDER BY number";
pub(super) const INSERT: &str =
    "INSERT INTO scores (game_id, game, category, name, score, date, number)
    VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game_id) DO NOTHING";

pub(super) enum Trouble {
    /// The file does not hold what it should, for this reason.
    Damage(Message),
    /// The file may well be sound.
    Other(Message),
}

impl Trouble {
    pub(super) fn into_cause(self) -> Message {
        let (Self::Damage(cause) | Self::Other(cause)) = self;
        cause
    }
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        // Our statements never change, so one that makes no sense has met the wrong tables.
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
            | None => Self::Damage(cause_of(&error)),
            Some(_) => Self::Other(cause_of(&error)),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Other(cause_of(&error))
    }
}

pub(super) fn create_schema(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(SCHEMA)?;
    connection.pragma_update(None, "user_version", Format::Scores.newest().cast_signed())
}

pub(super) fn has_schema(connection: &Connection) -> Result<bool, Trouble> {
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? {
        0 if connection.table_exists(None, "scores")? => {
            Err(Trouble::Damage(message!("scores-no-format")))
        }
        0 => Ok(false),
        number => match Format::Scores.check(number.into()) {
            Ok(()) => Ok(true),
            Err(NewerFormat { found, newest }) => {
                Err(Trouble::Other(message!("scores-newer", found, newest)))
            }
        },
    }
}

pub(super) fn entries(connection: &Connection) -> Result<Vec<Entry>, Trouble> {
    let numbered = |row: &Row<'_>| {
        let number: i64 = row.get("number")?;
        entry(row).map_err(|fault| {
            Trouble::Damage(message!(
                "scores-bad-row",
                number = number.to_string(),
                why = cause_of(&*fault)
            ))
        })
    };
    let mut query = connection.prepare(SELECT)?;
    let rows = query.query_and_then([], numbered)?.filter_map(Result::transpose);
    let (mut entries, mut details) =
        (rows.collect::<Result<Vec<Entry>, _>>()?, details(connection)?);
    for entry in &mut entries {
        entry.details = details.remove(&entry.id.to_string());
    }
    Ok(entries)
}

/// By the id of the game. A score is worth having even if its details make no sense.
pub(super) fn details(connection: &Connection) -> rusqlite::Result<HashMap<String, Details>> {
    let mut details = HashMap::new();
    if connection.table_exists(None, "details")? {
        let mut query = connection.prepare(SELECT_DETAILS)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let json: String = row.get("json").unwrap_or_default();
            details.extend(row.get("game_id").ok().zip(serde_json::from_str(&json).ok()));
        }
    }
    Ok(details)
}

/// `None` for the score of a game that only a later release has.
pub(super) fn entry(row: &Row<'_>) -> Result<Option<Entry>, Box<dyn Error>> {
    let text = |column| row.get::<_, String>(column);
    let Ok(game) = text("game")?.parse() else { return Ok(None) };
    Ok(Some(Entry {
        id: text("game_id")?.parse()?,
        category: Category { game, name: text("category")? },
        name: text("name")?,
        score: row.get("score")?,
        date: text("date")?.parse()?,
        details: None,
    }))
}
