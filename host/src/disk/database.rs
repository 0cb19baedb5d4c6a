//! The high scores, in SQLite.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use parlour_core::{Category, GameId};
use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior};

use crate::{Entry, StoreError};

/// The schema that this release reads and writes, kept in `user_version`.
const VERSION: u32 = 1;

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

/// How long to wait for another program that is recording a score.
const PATIENCE: Duration = Duration::from_secs(10);

type Attempt<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The database file. It is opened for each use, so a game in play holds no lock.
pub(super) struct Database {
    path: PathBuf,
}

impl Database {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path }
    }

    pub(super) fn scores(&self) -> Result<Vec<Entry>, StoreError> {
        self.read().map_err(StoreError::during("read the high scores in", &self.path))
    }

    pub(super) fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        let Entry { id, category, name, score, date } = entry;
        let added = self.change(
            "INSERT INTO scores (game_id, game, category, name, score, date)
             VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game_id) DO NOTHING",
            (
                id.to_string(),
                category.game.to_string(),
                &category.name,
                name,
                score,
                date.to_string(),
            ),
        );
        added.map(|rows| rows == 1).map_err(StoreError::during("record the score in", &self.path))
    }

    pub(super) fn rename(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        self.change("UPDATE scores SET name = ? WHERE game_id = ?", (name, game.to_string()))
            .map(drop)
            .map_err(StoreError::during("record the name in", &self.path))
    }

    fn read(&self) -> Attempt<Vec<Entry>> {
        if !self.path.try_exists()? {
            return Ok(Vec::new());
        }
        let connection = self.connect()?;
        if !has_schema(&connection)? {
            return Ok(Vec::new());
        }
        let mut query = connection.prepare("SELECT * FROM scores ORDER BY number")?;
        let numbered = |row: &Row<'_>| -> Attempt<_> {
            let number: i64 = row.get("number")?;
            entry(row).map_err(|fault| format!("score number {number} is damaged: {fault}").into())
        };
        query.query_and_then([], numbered)?.filter_map(Result::transpose).collect()
    }

    /// Runs one statement, first creating the database if need be. Returns the rows changed.
    fn change(&self, statement: &str, parameters: impl rusqlite::Params) -> Attempt<usize> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut connection = self.connect()?;
        // Locking before the version is read stops two first games from both creating the table.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if !has_schema(&transaction)? {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        let rows = transaction.execute(statement, parameters)?;
        transaction.commit()?;
        Ok(rows)
    }

    fn connect(&self) -> Attempt<Connection> {
        let connection = Connection::open(&self.path)?;
        connection.busy_timeout(PATIENCE)?;
        Ok(connection)
    }
}

fn has_schema(connection: &Connection) -> Attempt<bool> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    let version = version.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            format!("{error}; move it away to start new high scores")
        }
        _ => error.to_string(),
    });
    match version? {
        0 => Ok(false),
        VERSION => Ok(true),
        newer => Err(format!(
            "they are in format {newer}, and this Parlour reads format {VERSION}; update Parlour"
        )
        .into()),
    }
}

/// `None` for the score of a game that only a later release has.
fn entry(row: &Row<'_>) -> Attempt<Option<Entry>> {
    let text = |column| row.get::<_, String>(column);
    let Ok(game) = text("game")?.parse() else { return Ok(None) };
    Ok(Some(Entry {
        id: text("game_id")?.parse()?,
        category: Category { game, name: text("category")? },
        name: text("name")?,
        score: row.get("score")?,
        date: text("date")?.parse()?,
    }))
}
