//! From `PATH|-` to something to read.

use std::io::{self, IsTerminal};
use std::path::Path;

use parlour_host::decks::{ReadError, Source};

use crate::terminal::complain;

pub(crate) const STANDARD_INPUT: &str = "-";

/// A file, a folder or standard input. Someone at a terminal is told `what` to paste.
pub(crate) fn source_at(path: &Path, what: &str) -> Result<Source, ReadError> {
    if path != Path::new(STANDARD_INPUT) {
        return Ok(Source::path(path));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        complain(&format!("Paste {what}, and then press {end} on a line of its own."));
    }
    Source::stream("pasted text", io::stdin().lock())
}
