//! Writes a deck out: as a list, as a workbook, as a zip with its media, or as cards to print.

mod cards;
mod list;
mod package;
mod workbook;

use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use parlour_core::deck::{Deck, Face};
use parlour_core::words::{count, sentence};

use super::limits::Limit;
use super::{Cancelled, Pack, RowNote, Watcher};
use crate::StoreError;
use crate::atomic::{self, Draft};

/// What a deck can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// CSV for a spreadsheet. A picture, a sound or a colour is only its label.
    List,
    /// The same for Excel, which would take `1/2` in a list for a date.
    Workbook,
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
            Self::Workbook => "xlsx",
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
    /// For a file that has only the label of each side.
    fn as_labels(deck: &Deck) -> Self {
        let is_text = |face: &Face| matches!(face, Face::Text { .. });
        let reduced = deck.pairs().iter().filter(|pair| !pair.iter().all(is_text)).count();
        let remark = (reduced > 0).then(|| {
            let pairs = count(reduced, "pair has", "pairs have");
            format!("{pairs} pictures, sounds or colours, of which a list holds only the labels; export a zip to keep them")
        });
        Self { pairs: deck.pairs().len(), skipped: Vec::new(), remark }
    }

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
    /// The file is the one that the deck was read from.
    #[error(
        "{0} is where this deck is read from, and writing would lose all else in it; choose another name"
    )]
    OwnSource(PathBuf),
    /// Parlour would refuse to read the file.
    #[error("{path} would be too large to open again: {limit}")]
    TooLarge {
        /// The file that was asked for.
        path: PathBuf,
        /// The limit that it would be past.
        limit: Limit,
    },
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl WriteError {
    fn at(path: &Path, error: io::Error) -> Self {
        let error = match error.downcast::<PastLimit>() {
            Ok(PastLimit(limit)) => return Self::TooLarge { path: path.into(), limit },
            Err(error) => error,
        };
        match error.downcast::<Cancelled>() {
            Ok(cancelled) => cancelled.into(),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                StoreError::Occupied(path.into()).into()
            }
            Err(error) => StoreError::during("write", path)(error).into(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct PastLimit(Limit);

/// Holds a writer to one of the readers' limits, so that whatever is written reads back.
fn check(limit: Limit, amount: impl TryInto<u64>) -> io::Result<()> {
    limit.check(amount).map_err(|_| io::Error::other(PastLimit(limit)))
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
        let real = |path: &Path| path.canonicalize().ok();
        if real(path).is_some() && real(path) == self.source.as_deref().and_then(real) {
            return Err(WriteError::OwnSource(path.into()));
        }
        if !may_replace && path.symlink_metadata().is_ok() {
            return Err(failed(ErrorKind::AlreadyExists.into()));
        }
        let draft = Draft::succeeding(path).map_err(failed)?;
        let written = self.write_to(output, BufWriter::new(draft.file()), path, watch)?;
        atomic::sync(draft.file()).map_err(failed)?;
        if may_replace { draft.replace() } else { draft.create() }.map_err(failed)?;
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
            Output::Workbook => workbook::write(self.deck(), &mut to),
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
