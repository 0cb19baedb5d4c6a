//! Writes a deck out: as a list, as a zip with its media, or as cards to print.

mod cards;
mod list;
mod package;

use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use parlour_core::words::{count, sentence};

use super::{Cancelled, Pack, RowNote, Watcher};
use crate::StoreError;
use crate::atomic::{empty_draft_beside, sync_folder_of};

/// What a deck can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// CSV for a spreadsheet. A picture, a sound or a colour is only its label.
    List,
    /// A zip of that list and the media, which reads back as the same deck.
    Package,
    /// One web page of cards to cut out.
    Cards,
}

impl Output {
    /// The ending of such a file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::List => "csv",
            Self::Package => "zip",
            Self::Cards => "html",
        }
    }
}

/// What was written.
#[derive(Default)]
pub struct Written {
    /// How many pairs.
    pub pairs: usize,
    /// Rows that were left out because their files could not be read.
    pub skipped: Vec<RowNote>,
    /// Something that the user has to know, as a phrase.
    remark: Option<String>,
}

impl Written {
    /// What to tell the user of the file at `path`.
    pub fn account(&self, path: &Path) -> String {
        let wrote = format!("Wrote {} to {}.", count(self.pairs, "pair", "pairs"), path.display());
        self.remark.iter().fold(wrote, |account, remark| format!("{account} {}", sentence(remark)))
    }
}

/// Why nothing was written.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The system refused, or the file exists.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// Every pair was left out.
    #[error("no pair can be written to {path}{}", first.as_ref().map(|note| format!(": {note}")).unwrap_or_default())]
    NoPairs {
        /// The file that was asked for.
        path: PathBuf,
        /// Why the first was.
        first: Option<RowNote>,
    },
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl WriteError {
    fn at(path: &Path, error: io::Error) -> Self {
        match error.downcast::<Cancelled>() {
            Ok(cancelled) => cancelled.into(),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                StoreError::Occupied(path.into()).into()
            }
            Err(error) => StoreError::during("write", path)(error).into(),
        }
    }
}

/// The writers have only the one kind of error to pass on.
impl From<Cancelled> for io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}

impl Pack {
    /// Writes a file whole or not at all. One that exists stays, unless it `may_replace` it.
    pub fn write(
        &self,
        output: Output,
        path: &Path,
        may_replace: bool,
        watch: Watcher<'_>,
    ) -> Result<Written, WriteError> {
        let failed = |error| WriteError::at(path, error);
        if !may_replace && path.symlink_metadata().is_ok() {
            return Err(failed(ErrorKind::AlreadyExists.into()));
        }
        let draft = empty_draft_beside(path).map_err(failed)?;
        let written = self.write_to(output, BufWriter::new(draft.as_file()), path, watch)?;
        draft.as_file().sync_all().map_err(failed)?;
        let persisted =
            if may_replace { draft.persist(path) } else { draft.persist_noclobber(path) };
        persisted.map_err(|error| failed(error.error))?;
        sync_folder_of(path);
        Ok(written)
    }

    /// Writes the bytes of such a file `to` anything. Errors call it `path`.
    pub fn write_to(
        &self,
        output: Output,
        mut to: impl Write + Seek,
        path: &Path,
        watch: Watcher<'_>,
    ) -> Result<Written, WriteError> {
        let written = match output {
            Output::List => list::write(self.deck(), &mut to),
            Output::Package => package::write(self, &mut to, watch),
            Output::Cards => cards::write(self, &mut to, watch),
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
