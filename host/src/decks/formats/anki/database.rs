//! The SQLite database inside an Anki package, read in memory.

use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, MAIN_DB};

use crate::decks::{Fault, FileKind};

const WHAT: FileKind = FileKind::AnkiPackage;

pub(super) struct Database(Connection);

impl Database {
    pub(super) fn open(bytes: &[u8]) -> Result<Self, Fault> {
        let open = || {
            let mut connection = Connection::open_in_memory()?;
            connection.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
            // Anki's own, which its tables mention. Nothing here is sorted by it.
            connection.create_collation("unicase", str::cmp)?;
            // A view could be made to run for ever.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
            Ok(Self(connection))
        };
        open().map_err(Fault::damaged::<rusqlite::Error>(WHAT))
    }

    /// Hands over each row of a `query`, with its `N` values as text.
    pub(super) fn for_each<const N: usize>(
        &self,
        query: &str,
        mut take: impl FnMut([String; N]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let damaged = Fault::damaged(WHAT);
        let mut query = self.0.prepare(query).map_err(&damaged)?;
        let mut rows = query.query([]).map_err(&damaged)?;
        while let Some(row) = rows.next().map_err(&damaged)? {
            take(std::array::from_fn(|column| match row.get_ref(column) {
                Ok(ValueRef::Text(text) | ValueRef::Blob(text)) => {
                    String::from_utf8_lossy(text).into()
                }
                Ok(ValueRef::Integer(number)) => number.to_string(),
                _ => String::new(),
            }))?;
        }
        Ok(())
    }
}
