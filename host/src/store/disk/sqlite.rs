//! What the two databases share.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use crate::persist::atomic;

/// How long to wait for some other program that has the database open.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

/// SQLite takes a file system that cannot sync for one that has failed. Call this before a
/// transaction, since closing any handle on the file lets go of its locks.
pub(super) fn sync_only_if_possible<E: From<io::Error> + From<rusqlite::Error>>(
    connection: &Connection,
    path: &Path,
) -> Result<(), E> {
    if !atomic::try_sync(&File::options().append(true).open(path)?)? {
        connection.pragma_update(None, "synchronous", "OFF")?;
    }
    Ok(())
}
