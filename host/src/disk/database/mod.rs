//! The high scores, in SQLite.

mod damage;

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use parlour_core::{Category, GameId};
use rusqlite::types::Null;
use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior};

use self::damage::{check_header, set_aside};
use crate::folder_lock::FolderLock;
use crate::{Details, Entry, StoreError, StoreNotice, atomic};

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

/// It is in a table apart, which is made when it is first needed, so that the format stays 1.
const DETAILS_SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS details (game_id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT";
const SELECT_DETAILS: &str = "SELECT game_id, json FROM details";
const INSERT_DETAILS: &str = "INSERT OR IGNORE INTO details (game_id, json) VALUES (?, ?)";

const SELECT: &str =
    "SELECT game_id, game, category, name, score, date, number FROM scores ORDER BY number";
const INSERT: &str = "INSERT INTO scores (game_id, game, category, name, score, date, number)
    VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game_id) DO NOTHING";

/// How long to wait for some other program that has the database open.
const PATIENCE: Duration = Duration::from_secs(10);

enum Trouble {
    /// The file does not hold what it should, for this reason.
    Damage(String),
    /// The file may well be sound.
    Other(Box<dyn Error + Send + Sync>),
}

impl Trouble {
    fn into_cause(self) -> Box<dyn Error + Send + Sync> {
        match self {
            Self::Damage(why) => why.into(),
            Self::Other(cause) => cause,
        }
    }
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        // Our statements never change, so one that makes no sense has met the wrong tables.
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
            | None => Self::Damage(error.to_string()),
            Some(_) => Self::Other(error.into()),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Other(error.into())
    }
}

/// The database file. It is opened for each use, so a game in play holds no lock.
pub(super) struct Database<'a> {
    pub(super) path: PathBuf,
    /// Where to leave word of a damaged file that has been set aside.
    pub(super) notice: &'a Mutex<Option<StoreNotice>>,
}

impl Database<'_> {
    pub(super) fn scores(&self) -> Result<Vec<Entry>, StoreError> {
        if matches!(self.path.try_exists(), Ok(false)) {
            return Ok(Vec::new());
        }
        self.attempt("read the high scores in", |connection| {
            if has_schema(connection)? { entries(connection) } else { Ok(Vec::new()) }
        })
    }

    pub(super) fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        let Entry { id, category: Category { game, name: category }, name, score, date, details } =
            entry;
        let [id, game, date] = [id.to_string(), game.to_string(), date.to_string()];
        self.attempt("record the score in", |connection| {
            change(connection, &self.path, |scores| {
                let is_new =
                    scores.execute(INSERT, (&id, &game, category, name, score, &date, Null))? == 1;
                if is_new && let Some(details) = details {
                    scores.execute_batch(DETAILS_SCHEMA)?;
                    scores
                        .execute(INSERT_DETAILS, (&id, serde_json::json!(details).to_string()))?;
                }
                Ok(is_new)
            })
        })
    }

    pub(super) fn sign(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        self.attempt("record the name in", |connection| {
            change(connection, &self.path, |scores| {
                let id = game.to_string();
                scores.execute("UPDATE scores SET name = ? WHERE game_id = ?", (name, &id))?;
                if let Some(details) = details(scores)?.remove(&id) {
                    let json =
                        serde_json::json!(Details { is_signed: true, ..details }).to_string();
                    scores.execute("UPDATE details SET json = ? WHERE game_id = ?", (json, &id))?;
                }
                Ok(())
            })
        })
    }

    /// Does some work on the database, and again on a sound one if it turns out to be damaged.
    fn attempt<T>(
        &self,
        action: &'static str,
        work: impl Fn(&mut Connection) -> Result<T, Trouble>,
    ) -> Result<T, StoreError> {
        let attempt = || {
            if !self.path.exists() {
                fs::create_dir_all(atomic::folder_of(&self.path))?;
            }
            // SQLite's own locks would not stop a score from going into a file that is replaced.
            let _lock = FolderLock::on(atomic::folder_of(&self.path))?;
            let first = check_header(&self.path).and_then(|()| work(&mut connect(&self.path)?));
            let Err(Trouble::Damage(why)) = first else { return first };
            let notice = set_aside(&self.path, why.clone()).map_err(|trouble| {
                let cause = trouble.into_cause();
                Trouble::Damage(format!("it is damaged ({why}), and cannot be set aside: {cause}"))
            })?;
            *self.notice.lock().unwrap_or_else(PoisonError::into_inner) = Some(notice);
            work(&mut connect(&self.path)?)
        };
        attempt().map_err(Trouble::into_cause).map_err(StoreError::during(action, &self.path))
    }
}

fn connect(path: &Path) -> Result<Connection, Trouble> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

/// Does `work` on the database at `path` as one transaction, first creating its scores table if need be.
fn change<T>(
    connection: &mut Connection,
    path: &Path,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, Trouble> {
    // SQLite takes a file system that cannot sync for one that has failed.
    if !atomic::try_sync(&fs::File::options().append(true).open(path)?)? {
        connection.pragma_update(None, "synchronous", "OFF")?;
    }
    // Locking before the version is read stops two first games from both creating the table.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if !has_schema(&transaction)? {
        create_schema(&transaction)?;
    }
    // A score that went in behind some damage could never be read back.
    entries(&transaction)?;
    let outcome = work(&transaction)?;
    transaction.commit()?;
    Ok(outcome)
}

fn create_schema(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(SCHEMA)?;
    connection.pragma_update(None, "user_version", VERSION)
}

fn has_schema(connection: &Connection) -> Result<bool, Trouble> {
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? {
        0 if connection.table_exists(None, "scores")? => {
            Err(Trouble::Damage("it does not say what format it is in".into()))
        }
        0 => Ok(false),
        VERSION => Ok(true),
        newer => {
            let why = format!(
                "they are in format {newer}, and this Parlour reads format {VERSION}; update Parlour"
            );
            Err(Trouble::Other(why.into()))
        }
    }
}

fn entries(connection: &Connection) -> Result<Vec<Entry>, Trouble> {
    let numbered = |row: &Row<'_>| {
        let number: i64 = row.get("number")?;
        entry(row).map_err(|fault| Trouble::Damage(format!("score number {number}: {fault}")))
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
fn details(connection: &Connection) -> rusqlite::Result<HashMap<String, Details>> {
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
fn entry(row: &Row<'_>) -> Result<Option<Entry>, Box<dyn Error>> {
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
