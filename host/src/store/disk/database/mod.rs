//! The high scores, in SQLite.

mod damage;
mod tables;

use std::fs;
use std::path::{Path, PathBuf};

use parlour_core::{Category, GameId, message};
use rusqlite::types::Null;
use rusqlite::{Connection, TransactionBehavior};

use self::damage::{check_header, set_aside};
use self::tables::{
    DETAILS_SCHEMA, INSERT, INSERT_DETAILS, Trouble, create_schema, details, entries, has_schema,
};
use super::sqlite::{connect, sync_only_if_possible};
use crate::persist::{FolderLock, atomic};
use crate::{Details, Entry, FileAction, StoreError, StoreNotices};

/// The database file. It is opened for each use, so a game in play holds no lock.
pub(super) struct Database<'a> {
    pub(super) path: PathBuf,
    /// Where to leave word of a damaged file that has been set aside.
    pub(super) notices: &'a StoreNotices,
}

impl Database<'_> {
    pub(super) fn scores(&self) -> Result<Vec<Entry>, StoreError> {
        if matches!(self.path.try_exists(), Ok(false)) {
            return Ok(Vec::new());
        }
        self.attempt(FileAction::ReadScores, |connection| {
            if has_schema(connection)? { entries(connection) } else { Ok(Vec::new()) }
        })
    }

    pub(super) fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        let Entry { id, category: Category { game, name: category }, name, score, date, details } =
            entry;
        let [id, game, date] = [id.to_string(), game.to_string(), date.to_string()];
        self.attempt(FileAction::RecordScore, |connection| {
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
        self.attempt(FileAction::RecordName, |connection| {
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
        action: FileAction,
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
                Trouble::Damage(message!("scores-stuck", why, cause))
            })?;
            self.notices.post(notice);
            work(&mut connect(&self.path)?)
        };
        let path = self.path.clone();
        attempt().map_err(|trouble| StoreError::Failed {
            action,
            path,
            cause: trouble.into_cause(),
        })
    }
}

/// Does `work` on the database at `path` as one transaction, first creating its scores table if need be.
fn change<T>(
    connection: &mut Connection,
    path: &Path,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, Trouble> {
    sync_only_if_possible::<Trouble>(connection, path)?;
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
