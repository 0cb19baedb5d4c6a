//! The SQLite database inside an Anki package, read in memory.

use parlour_core::message;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, MAIN_DB};
use serde_json::Value;

use crate::decks::{Attachment, Fault, FileKind, limits};

const WHAT: FileKind = FileKind::AnkiPackage;

pub(super) struct Notes(Connection);

impl Notes {
    pub(super) fn open(file: &Attachment) -> Result<Self, Fault> {
        /// The bytes of the header that say whether there is a write-ahead log.
        const JOURNAL_MODE: std::ops::Range<usize> = 18..20;
        const HEADER: u64 = 100;
        let unreadable = |fault| match fault {
            Fault::Io(cause) => Fault::damaged(WHAT)(cause),
            other => other,
        };
        let size = declared_size(&file.read_start(HEADER).map_err(unreadable)?);
        let cause = message!("anki-not-a-database");
        limits::UNPACKED.check(size.ok_or(Fault::Damaged { what: WHAT, cause })?)?;
        let mut bytes = file.read(limits::UNPACKED).map_err(unreadable)?;
        // A database in memory can have no log, and a package never brings one.
        bytes.get_mut(JOURNAL_MODE).unwrap_or_default().fill(1);

        let open = || {
            let mut connection = Connection::open_in_memory()?;
            connection.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), true)?;
            // Anki's own, which its tables mention. Nothing here is sorted by it.
            connection.create_collation("unicase", str::cmp)?;
            // A view could be made to run for ever.
            connection
                .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
            Ok(Self(connection))
        };
        open().map_err(Fault::damaged::<rusqlite::Error>(WHAT))
    }

    /// The fields of the commonest kind of note. Notes can be read without them.
    pub(super) fn field_names(&self) -> Vec<String> {
        let commonest = "SELECT mid FROM notes GROUP BY mid ORDER BY count(*) DESC LIMIT 1";
        let Ok(kind) = self.0.query_row(commonest, [], |row| row.get::<_, i64>(0)) else {
            return Vec::new();
        };
        let in_table = || {
            let mut query =
                self.0.prepare("SELECT name FROM fields WHERE ntid = ? ORDER BY ord").ok()?;
            query.query_map([kind], |row| row.get(0)).ok()?.collect::<Result<_, _>>().ok()
        };
        let in_json = || {
            let models: String =
                self.0.query_row("SELECT models FROM col", [], |row| row.get(0)).ok()?;
            let models: Value = serde_json::from_str(&models).ok()?;
            let fields = models[kind.to_string()]["flds"].as_array()?;
            fields.iter().map(|field| field["name"].as_str().map(Into::into)).collect()
        };
        in_table().or_else(in_json).unwrap_or_default()
    }

    /// Hands over each note's number, from 1, and its fields.
    pub(super) fn for_each(
        &self,
        mut take: impl FnMut(usize, &str) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let damaged = Fault::damaged(WHAT);
        let mut query = self.0.prepare("SELECT flds FROM notes ORDER BY id").map_err(&damaged)?;
        let (mut notes, mut number) = (query.query([]).map_err(&damaged)?, 0);
        while let Some(note) = notes.next().map_err(&damaged)? {
            number += 1;
            if let ValueRef::Text(fields) | ValueRef::Blob(fields) =
                note.get_ref(0).map_err(&damaged)?
            {
                take(number, &String::from_utf8_lossy(fields))?;
            }
        }
        Ok(())
    }
}

/// The size that a database's header gives it, so that a large one is refused without unpacking it.
fn declared_size(header: &[u8]) -> Option<u64> {
    let header = header.strip_prefix(b"SQLite format 3\0")?;
    let page = match u16::from_be_bytes(*header.first_chunk()?) {
        1 => 1 << 16,
        bytes => u64::from(bytes),
    };
    Some(page * u64::from(u32::from_be_bytes(*header.get(12..)?.first_chunk()?)))
}
