//! What came of writing a deck out.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use parlour_core::deck::{Deck, Face};
use parlour_core::message;
use parlour_core::words::{Message, Worded, sentences};

use crate::decks::limits::Limit;
use crate::decks::{Cancelled, RowNote};
use crate::words::shown;
use crate::{FileAction, StoreError};

/// What was written.
#[derive(Default)]
pub struct Written {
    /// How many pairs.
    pub pairs: usize,
    /// Rows that were left out, or do without a file, because it could not be read.
    pub skipped: Vec<RowNote>,
    /// What the user has to know, as phrases.
    pub(super) remarks: Vec<Message>,
}

impl Written {
    /// For a file that has only the words of each side.
    pub(super) fn as_labels(deck: &Deck) -> Self {
        let is_only_words = |face: &Face| face.is_text() && face.media().next().is_none();
        let pairs = deck.pairs().iter().filter(|pair| !pair.iter().all(is_only_words)).count();
        let remarks = Vec::from_iter((pairs > 0).then(|| message!("written-as-labels", pairs)));
        Self { pairs: deck.pairs().len(), skipped: Vec::new(), remarks }
    }

    /// What to tell the user of the file at `path`.
    pub fn account(&self, path: &Path) -> Message {
        let wrote = message!("written", pairs = self.pairs, path = shown(path));
        sentences([wrote].into_iter().chain(self.remarks.iter().map(Message::as_sentence)))
    }
}

/// Why nothing was written.
#[derive(Debug)]
pub enum WriteError {
    /// The system refused, or the file exists.
    Store(StoreError),
    /// Every pair was left out.
    NoPairs {
        /// The file that was asked for.
        path: PathBuf,
        /// Why the first was.
        first: Option<RowNote>,
    },
    /// The file is the one that the deck was read from.
    OwnSource(PathBuf),
    /// Parlour would refuse to read the file.
    TooLarge {
        /// The file that was asked for.
        path: PathBuf,
        /// The limit that it would be past.
        limit: Limit,
    },
    /// The deck does not suit what was asked for.
    Unsuited(Message),
    /// The work was stopped.
    Cancelled(Cancelled),
}

impl Worded for WriteError {
    fn message(&self) -> Message {
        match self {
            Self::Store(error) => error.message(),
            Self::NoPairs { path, first: None } => message!("write-no-pairs", path = shown(path)),
            Self::NoPairs { path, first: Some(why) } => {
                message!("write-no-pairs-because", why, path = shown(path))
            }
            Self::OwnSource(path) => message!("write-own-source", path = shown(path)),
            Self::TooLarge { path, limit } => {
                message!("write-too-large", limit, path = shown(path))
            }
            Self::Unsuited(why) => why.clone(),
            Self::Cancelled(error) => error.message(),
        }
    }
}

impl From<StoreError> for WriteError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Cancelled> for WriteError {
    fn from(error: Cancelled) -> Self {
        Self::Cancelled(error)
    }
}

impl WriteError {
    pub(crate) fn at(path: &Path, error: io::Error) -> Self {
        match error.downcast::<Stopped>() {
            Ok(Stopped::AtLimit(limit)) => Self::TooLarge { path: path.into(), limit },
            Ok(Stopped::Unsuited(why)) => Self::Unsuited(why),
            Ok(Stopped::Cancelled) => Cancelled.into(),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                StoreError::Occupied(path.into()).into()
            }
            Err(error) => StoreError::during(FileAction::Write, path)(error).into(),
        }
    }
}

/// Why a writer stopped, if the system did not stop it. Writers can pass on only an [`io::Error`],
/// so this travels inside one as far as [`WriteError::at`].
#[derive(Debug)]
enum Stopped {
    AtLimit(Limit),
    Unsuited(Message),
    Cancelled,
}

impl std::fmt::Display for Stopped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Stopped {}

/// Holds a writer to one of the readers' limits, so that whatever is written reads back.
pub(super) fn check(limit: Limit, amount: impl TryInto<u64>) -> io::Result<()> {
    limit.check(amount).map_err(|limit| io::Error::other(Stopped::AtLimit(limit)))
}

/// For `map_err`: stops a writer whose deck does not suit it.
pub(super) fn unsuited(why: impl Into<Message>) -> io::Error {
    io::Error::other(Stopped::Unsuited(why.into()))
}

impl From<Cancelled> for io::Error {
    fn from(_: Cancelled) -> Self {
        Self::other(Stopped::Cancelled)
    }
}
