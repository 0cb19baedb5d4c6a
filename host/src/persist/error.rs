//! Why something could not be read or kept.

use std::error::Error;
use std::path::{Path, PathBuf};

use parlour_core::message;
use parlour_core::words::{Message, Worded};

use crate::words::{cause_of, shown};

/// Why a part of the store could not do as asked.
#[derive(Clone, Debug)]
pub enum StoreError {
    /// There is nowhere to keep anything.
    NoDataFolder,
    /// Writing would have destroyed another file.
    Occupied(PathBuf),
    /// A save is over the size limit.
    TooLarge {
        /// The save.
        path: PathBuf,
        /// The limit, in MiB.
        most: usize,
    },
    /// The system refused.
    Failed {
        /// What was tried.
        action: FileAction,
        /// On which file.
        path: PathBuf,
        /// What the system said.
        cause: Message,
    },
    /// A browser's storage would not be read, for this reason.
    BrowserUnusable(Message),
    /// It would not be written to, for this reason.
    BrowserUnwritable(Message),
    /// It no longer has a save that was asked for.
    GoneFromBrowser,
}

/// Something that is done to a file or a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says it all")]
pub enum FileAction {
    Create,
    Delete,
    List,
    Read,
    ReadAnswers,
    ReadScores,
    RecordAnswer,
    RecordName,
    RecordScore,
    Remove,
    Restore,
    Tidy,
    Write,
    WriteInto,
}

impl StoreError {
    /// For `map_err`: blames a failure on an `action` at a `path`.
    pub fn during<Cause: Into<Box<dyn Error + Send + Sync>>>(
        action: FileAction,
        path: &Path,
    ) -> impl Fn(Cause) -> Self {
        move |cause| Self::Failed { action, path: path.into(), cause: cause_of(&*cause.into()) }
    }
}

impl Worded for StoreError {
    fn message(&self) -> Message {
        match self {
            Self::NoDataFolder => message!("store-no-folder"),
            Self::Occupied(path) => message!("store-occupied", path = shown(path)),
            Self::TooLarge { path, most } => message!("store-too-large", most, path = shown(path)),
            Self::Failed { action, path, cause } => action.failure(&shown(path), cause),
            Self::BrowserUnusable(cause) => message!("store-browser-unusable", cause),
            Self::BrowserUnwritable(cause) => message!("store-browser-unwritable", cause),
            Self::GoneFromBrowser => message!("store-gone"),
        }
    }
}

impl FileAction {
    fn failure(self, path: &str, cause: &Message) -> Message {
        match self {
            Self::Create => message!("cannot-create", path, cause),
            Self::Delete => message!("cannot-delete", path, cause),
            Self::List => message!("cannot-list", path, cause),
            Self::Read => message!("cannot-read", path, cause),
            Self::ReadAnswers => message!("cannot-read-answers", path, cause),
            Self::RecordAnswer => message!("cannot-record-answer", path, cause),
            Self::ReadScores => message!("cannot-read-scores", path, cause),
            Self::RecordName => message!("cannot-record-name", path, cause),
            Self::RecordScore => message!("cannot-record-score", path, cause),
            Self::Remove => message!("cannot-remove", path, cause),
            Self::Restore => message!("cannot-restore", path, cause),
            Self::Tidy => message!("cannot-tidy", path, cause),
            Self::Write => message!("cannot-write", path, cause),
            Self::WriteInto => message!("cannot-write-into", path, cause),
        }
    }
}
