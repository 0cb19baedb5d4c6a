//! The log of answers, in SQLite.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use jiff::Timestamp;
use parlour_core::learning::{Activity, Day, Evidence, QuestionId, Recall};
use parlour_core::marking::Mark;
use parlour_core::words::{Choice, Message};
use parlour_core::{GameId, message};
use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior, params};

use super::sqlite;
use crate::persist::{Format, atomic};
use crate::schedule::{Answer, Batch, Learner, recall_of};
use crate::words::cause_of;
use crate::{FileAction, NewerFormat, StoreError};

/// `answers` is the record. `recalls` follows from it and changes in the same transaction, so that a
/// session starts without going through a million answers.
const SCHEMA: &str = "
    CREATE TABLE learners (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL) STRICT;
    CREATE TABLE decks (
        learner INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (learner, name)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE answers (
        learner INTEGER NOT NULL, question INTEGER NOT NULL,
        day INTEGER NOT NULL, turn INTEGER NOT NULL, time INTEGER NOT NULL, game INTEGER NOT NULL,
        activity TEXT NOT NULL, mark TEXT NOT NULL, overrules INTEGER NOT NULL, mistaken_for TEXT,
        PRIMARY KEY (learner, question, day, turn, time, game)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE recalls (
        learner INTEGER NOT NULL, question INTEGER NOT NULL,
        stability REAL NOT NULL, difficulty REAL NOT NULL,
        first INTEGER NOT NULL, last INTEGER NOT NULL, due INTEGER NOT NULL, misses INTEGER NOT NULL,
        PRIMARY KEY (learner, question)
    ) STRICT, WITHOUT ROWID";

const OF_LEARNER: &str = "learner = (SELECT number FROM learners WHERE key = ?1)";

/// The database file. It is opened for each use, so a session holds no lock between answers.
pub(super) struct AnswersFile(pub(super) PathBuf);

/// Why the file could not be used.
struct Cause(Message);

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        let why = cause_of(&error);
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
            | None => {
                message!("answers-damaged", why)
            }
            Some(_) => why,
        })
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        Self(cause_of(&error))
    }
}

impl AnswersFile {
    pub(super) fn add(&self, batch: &Batch) -> Result<(), StoreError> {
        let add = || {
            std::fs::create_dir_all(atomic::folder_of(&self.0))?;
            let mut connection = sqlite::connect(&self.0)?;
            sqlite::sync_only_if_possible::<Cause>(&connection, &self.0)?;
            // Locking before the version is read stops two first answers from both creating the tables.
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if !has_schema(&transaction)? {
                transaction.execute_batch(SCHEMA)?;
                transaction.pragma_update(
                    None,
                    "user_version",
                    Format::Answers.newest().cast_signed(),
                )?;
            }
            insert(&transaction, batch)?;
            Ok(transaction.commit()?)
        };
        add().map_err(self.failure(FileAction::RecordAnswer))
    }

    pub(super) fn learners(&self) -> Result<Vec<(Learner, Vec<String>)>, StoreError> {
        let learners = self.read(|connection| {
            let mut decks = connection.prepare("SELECT name FROM decks WHERE learner = ?")?;
            let mut learners = connection.prepare("SELECT name, number FROM learners")?;
            let with_decks = |row: &Row<'_>| {
                let names = decks.query_map([row.get::<_, i64>(1)?], |deck| deck.get(0))?;
                let learner = row.get::<_, String>(0)?.parse().unwrap_or_default();
                Ok((learner, names.collect::<Result<_, _>>()?))
            };
            learners.query_map([], with_decks)?.collect()
        });
        learners.map(Option::unwrap_or_default)
    }

    pub(super) fn recalls(
        &self,
        learner: &Learner,
    ) -> Result<HashMap<QuestionId, Recall>, StoreError> {
        let recall = |row: &Row<'_>| {
            let day = |column| row.get(column).map(Day);
            let (stability, difficulty, misses) = (row.get(1)?, row.get(2)?, row.get(6)?);
            let recall = Recall {
                stability,
                difficulty,
                first: day(3)?,
                last: day(4)?,
                due: day(5)?,
                misses,
            };
            Ok((QuestionId(row.get::<_, i64>(0)?.cast_unsigned()), recall))
        };
        let select = format!(
            "SELECT question, stability, difficulty, first, last, due, misses FROM recalls WHERE {OF_LEARNER}"
        );
        let recalls = self.read(|connection| {
            connection.prepare(&select)?.query_map([learner.key()], recall)?.collect()
        });
        recalls.map(Option::unwrap_or_default)
    }

    pub(super) fn histories(
        &self,
        learner: &Learner,
        questions: &[QuestionId],
        visit: &mut dyn FnMut(&[Answer]),
    ) -> Result<(), StoreError> {
        if self.read(|connection| visit_histories(connection, learner, questions, visit))?.is_none()
        {
            for _ in questions {
                visit(&[]);
            }
        }
        Ok(())
    }

    /// `None` if nothing has ever been answered.
    fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        if matches!(self.0.try_exists(), Ok(false)) {
            return Ok(None);
        }
        let read = || {
            let connection = sqlite::connect(&self.0)?;
            Ok(has_schema(&connection)?.then(|| work(&connection)).transpose()?)
        };
        read().map_err(self.failure(FileAction::ReadAnswers))
    }

    fn failure(&self, action: FileAction) -> impl Fn(Cause) -> StoreError {
        move |Cause(cause)| StoreError::Failed { action, path: self.0.clone(), cause }
    }
}

fn has_schema(connection: &Connection) -> Result<bool, Cause> {
    let number: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match Format::Answers.check(number.into()) {
        Ok(()) => Ok(number > 0),
        Err(NewerFormat { found, newest }) => Err(Cause(message!("scores-newer", found, newest))),
    }
}

fn insert(
    connection: &Connection,
    Batch { learner, decks, answers }: &Batch,
) -> rusqlite::Result<()> {
    let key = learner.key();
    connection.execute(
        "INSERT OR IGNORE INTO learners (key, name) VALUES (?, ?)",
        (&key, learner.name()),
    )?;
    let number: i64 =
        connection
            .query_row("SELECT number FROM learners WHERE key = ?", [&key], |row| row.get(0))?;
    for deck in decks {
        connection.execute("INSERT OR IGNORE INTO decks VALUES (?, ?)", (number, deck))?;
    }

    let mut insert = connection
        .prepare("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let mut changed = BTreeSet::new();
    for Answer { evidence, time, day, game, turn } in answers {
        let Evidence { question, activity, mark, mistaken_for, overrules } = evidence;
        let [id, game] = [question.0, game.0].map(u64::cast_signed);
        let (time, activity, mark) = (time.as_millisecond(), activity.name(), mark.name());
        let row =
            params![number, id, day.0, turn, time, game, activity, mark, overrules, mistaken_for];
        if insert.execute(row)? == 1 {
            changed.insert(*question);
        }
    }

    let (changed, mut recalls) = (Vec::from_iter(changed), Vec::new());
    visit_histories(connection, learner, &changed, &mut |history| {
        recalls.push(recall_of(history));
    })?;
    let mut replace = connection.prepare("REPLACE INTO recalls VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
    for (question, recall) in changed.iter().zip(recalls) {
        let Some(Recall { stability, difficulty, first, last, due, misses }) = recall else {
            continue;
        };
        let id = question.0.cast_signed();
        replace.execute((number, id, stability, difficulty, first.0, last.0, due.0, misses))?;
    }
    Ok(())
}

fn visit_histories(
    connection: &Connection,
    learner: &Learner,
    questions: &[QuestionId],
    visit: &mut dyn FnMut(&[Answer]),
) -> rusqlite::Result<()> {
    let mut select = connection.prepare(&format!(
        "SELECT day, turn, time, game, activity, mark, overrules, mistaken_for
         FROM answers WHERE {OF_LEARNER} AND question = ?2"
    ))?;
    let key = learner.key();
    for &question in questions {
        let rows =
            select.query_map((&key, question.0.cast_signed()), |row| answer(row, question))?;
        let mut history = rows.collect::<Result<Vec<_>, _>>()?;
        history.sort_by_key(Answer::order);
        visit(&history);
    }
    Ok(())
}

fn answer(row: &Row<'_>, question: QuestionId) -> rusqlite::Result<Answer> {
    fn named<C: Choice>(row: &Row<'_>, column: usize) -> rusqlite::Result<C> {
        let name: String = row.get(column)?;
        C::find(&name).ok_or(rusqlite::Error::InvalidColumnType(column, name, Type::Text))
    }
    let (activity, mark) = (named::<Activity>(row, 4)?, named::<Mark>(row, 5)?);
    Ok(Answer {
        evidence: Evidence {
            question,
            activity,
            mark,
            overrules: row.get(6)?,
            mistaken_for: row.get(7)?,
        },
        day: Day(row.get(0)?),
        turn: row.get(1)?,
        time: Timestamp::from_millisecond(row.get(2)?).unwrap_or_default(),
        game: GameId(row.get::<_, i64>(3)?.cast_unsigned()),
    })
}
