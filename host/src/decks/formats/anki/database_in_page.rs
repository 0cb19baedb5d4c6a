//! The SQLite database inside an Anki package, read by the sql.js that the page has fetched.

use crate::decks::fetched::{self, Sqlite};
use crate::decks::{Fault, FileKind};

const WHAT: FileKind = FileKind::AnkiPackage;

pub(super) struct Database(Sqlite);

impl Database {
    pub(super) fn open(bytes: &[u8]) -> Result<Self, Fault> {
        fetched::open_sqlite(bytes).map(Self)
    }

    /// Hands over each row of a `query`, with its `N` values as text.
    pub(super) fn for_each<const N: usize>(
        &self,
        query: &str,
        mut take: impl FnMut([String; N]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let rows = self.0.rows(query).map_err(|_| fetched::damaged(WHAT))?;
        let rows: Vec<Vec<String>> = serde_json::from_str(&rows).map_err(Fault::damaged(WHAT))?;
        rows.into_iter()
            .try_for_each(|row| take(row.try_into().map_err(|_| fetched::damaged(WHAT))?))
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}
