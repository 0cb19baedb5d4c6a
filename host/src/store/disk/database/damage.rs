//! Sets a damaged database aside, and saves what can be saved from it.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use parlour_core::message;
use parlour_core::words::Message;
use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, params_from_iter};

use super::tables::{
    DETAILS_SCHEMA, INSERT, INSERT_DETAILS, SELECT, SELECT_DETAILS, Trouble, create_schema,
    entries, entry,
};
use crate::StoreNotice;
use crate::persist::atomic;
use crate::store::disk::files;

/// SQLite takes one damaged byte for a format that it may only read, and would never say more.
pub(super) fn check_header(path: &Path) -> Result<(), Trouble> {
    const WRITE_VERSION: usize = 18;
    let mut header = [0; WRITE_VERSION + 1];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    if is_read && header.starts_with(b"SQLite format 3") && header[WRITE_VERSION] > 2 {
        return Err(Trouble::Damage(message!("scores-bad-header")));
    }
    Ok(())
}

/// Keeps the file under another name, and puts the scores that can still be read in its place.
pub(super) fn set_aside(path: &Path, why: Message) -> Result<StoreNotice, Trouble> {
    let (mut fresh, damaged) = (Connection::open_in_memory()?, fs::read(path)?);
    create_schema(&fresh)?;
    fresh.execute_batch(DETAILS_SCHEMA)?;
    salvage(&damaged, &mut fresh)?;
    let mut copy = 1;
    let aside = loop {
        let aside = path.with_file_name(format!("scores-damaged-{copy}.sqlite"));
        match files::create(&aside, &damaged) {
            Err(taken) if taken.kind() != ErrorKind::AlreadyExists => return Err(taken.into()),
            // The same bytes are an earlier attempt that got no further.
            Err(_) if !fs::read(&aside).is_ok_and(|kept| kept == damaged) => copy += 1,
            _ => break aside,
        }
    };
    atomic::overwrite(path, &fresh.serialize(MAIN_DB)?)?;
    let rescued = entries(&fresh)?.len();
    Ok(StoreNotice::ScoresSetAside { why, aside, rescued })
}

/// Copies in the rows that can be reached from either end, with the file's header or a sound one.
fn salvage(damaged: &[u8], into: &mut Connection) -> rusqlite::Result<()> {
    const HEADER: usize = 100;
    /// Zero leaves the number of pages to be worked out.
    const PAGES: Range<usize> = 28..32;
    let mut header = into.serialize(MAIN_DB)?[..HEADER].to_vec();
    header[PAGES].fill(0);
    let mended = [&header, damaged.get(HEADER..).unwrap_or_default()].concat();
    for (file, order) in
        [damaged, &mended].into_iter().flat_map(|file| [(file, "ASC"), (file, "DESC")])
    {
        // Each way ends at the damage, and keeps the rows before it.
        let Ok(file) = open_in_memory(file) else { continue };
        let _ = copy_sound_rows(&file, order, into);
        let _ = copy_details(&file, order, into);
    }
    Ok(())
}

fn open_in_memory(file: &[u8]) -> rusqlite::Result<Connection> {
    let mut damaged = Connection::open_in_memory()?;
    damaged.deserialize_read_exact(MAIN_DB, file, file.len(), true)?;
    // With this, SQLite reads what it can of a file that has been cut short.
    damaged.pragma_update(None, "writable_schema", true)?;
    Ok(damaged)
}

fn copy_details(damaged: &Connection, order: &str, to: &Connection) -> rusqlite::Result<()> {
    let mut query = damaged.prepare(&format!("{SELECT_DETAILS} ORDER BY rowid {order}"))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        to.execute(INSERT_DETAILS, (row.get::<_, String>(0)?, row.get::<_, String>(1)?))?;
    }
    Ok(())
}

fn copy_sound_rows(damaged: &Connection, order: &str, to: &Connection) -> rusqlite::Result<()> {
    let mut query = damaged.prepare(&format!("{SELECT} {order}"))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let values: Result<Vec<Value>, _> = (0..7).map(|column| row.get(column)).collect();
        if let (Ok(_), Ok(values)) = (entry(row), values) {
            // A row that the table refuses is one more that is damaged.
            let _ = to.execute(INSERT, params_from_iter(values));
        }
    }
    Ok(())
}
