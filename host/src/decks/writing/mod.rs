//! Writes a deck out: as a list, as a workbook, as a zip with its media, or for printing.

mod list;
mod outcome;
mod package;
mod paper;
mod workbook;

use std::io::{Seek, Write};
use std::path::Path;

pub(crate) use self::list::csv_of_rows;
pub use self::outcome::{WriteError, Written};
use self::paper::Say;
pub use self::paper::{CardSize, Printing, Printout};
use super::{Pack, Watcher};
use crate::persist::atomic;

/// What a deck can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// CSV for a spreadsheet. A picture, a sound or a colour is only its label.
    List,
    /// A spreadsheet, since Excel would take `1/2` in a list for a date.
    Workbook,
    /// A zip of that list and the media, which reads back as the same deck.
    Package,
    /// One web page to print.
    Paper(Printing),
}

impl Output {
    /// The ending of such a file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::List => "csv",
            Self::Workbook => "xlsx",
            Self::Package => "zip",
            Self::Paper(_) => "html",
        }
    }
}

impl Pack {
    /// Writes a file whole or not at all. One that exists stays, unless it `may_replace` it.
    pub fn write(
        &self,
        output: Output,
        path: &Path,
        may_replace: bool,
        say: Say<'_>,
        watch: Watcher<'_>,
    ) -> Result<Written, WriteError> {
        let failed = |error| WriteError::at(path, error);
        self.check_is_not_read_from(path)?;
        atomic::write_new(path, may_replace, failed, |to| {
            self.write_to(output, to, path, say, watch)
        })
    }

    /// Fails if writing to a `path` would lose the file that this was read from.
    pub fn check_is_not_read_from(&self, path: &Path) -> Result<(), WriteError> {
        let real = |path: &Path| path.canonicalize().ok();
        if real(path).is_some() && self.sources.iter().any(|source| real(source) == real(path)) {
            return Err(WriteError::OwnSource(path.into()));
        }
        Ok(())
    }

    /// Writes the bytes of such a file `to` anything. Errors call it `path`.
    pub fn write_to(
        &self,
        output: Output,
        mut to: impl Write + Seek,
        path: &Path,
        say: Say<'_>,
        watch: Watcher<'_>,
    ) -> Result<Written, WriteError> {
        let written = match output {
            Output::List => list::write(self.deck(), &mut to),
            Output::Workbook => workbook::write(self.deck(), &mut to),
            Output::Package => package::write(self, &mut to, watch),
            Output::Paper(printing) => paper::write(self, printing, &mut to, say, watch),
        };
        match written.and_then(|written| to.flush().map(|()| written)) {
            Err(error) => Err(WriteError::at(path, error)),
            Ok(Written { pairs: 0, skipped, .. }) => {
                Err(WriteError::NoPairs { path: path.into(), first: skipped.into_iter().next() })
            }
            Ok(written) => Ok(written),
        }
    }
}

/// Writes some `bytes` to a file that the user has named, whole or not at all. One that exists stays,
/// unless it `may_replace` it.
pub fn write_file(bytes: &[u8], path: &Path, may_replace: bool) -> Result<(), WriteError> {
    let failed = |error| WriteError::at(path, error);
    atomic::write_new(path, may_replace, failed, |to| to.write_all(bytes).map_err(failed))
}
