//! Why a file is not a deck, and what to bring instead.

use std::error::Error;
use std::io;

use parlour_core::message;
use parlour_core::words::{Message, Worded, all_of, first_few};

use super::limits::Limit;
use crate::words::cause_of;

/// A source that could not be read as a deck.
#[derive(Debug)]
pub struct ReadError {
    /// The source, as the user knows it.
    pub name: Message,
    /// What is wrong with it.
    pub fault: Fault,
}

impl Worded for ReadError {
    fn message(&self) -> Message {
        message!("not-a-deck", name = self.name, fault = self.fault)
    }
}

/// What is wrong with a source as a whole. A fault in one row only skips that row.
#[derive(Debug)]
pub enum Fault {
    /// The system refused.
    Io(io::Error),
    /// There is nothing in it.
    Empty,
    /// It is some other kind of file.
    Foreign {
        /// What it is, such as "a PDF".
        what: Message,
        /// What to do about it.
        instead: Message,
    },
    /// It is a game and not a deck.
    Save,
    /// It is of a kind that can be read, but broken.
    Damaged {
        /// The kind of file.
        what: FileKind,
        /// What its reader said.
        cause: Message,
    },
    /// It is a kept deck whose `deck.json` cannot be read, for this reason.
    Index(Message),
    /// It is encrypted.
    Locked,
    /// It is past a limit.
    TooLarge(Limit),
    /// A zip holds a file that is packed more tightly than any real one.
    Bomb {
        /// The file's name.
        entry: String,
        /// Its unpacked size over its packed one.
        times: u64,
    },
    /// A folder or zip has no media, and more than one list.
    SeveralLists(Vec<String>),
    /// The options name a column or a sheet that is not there.
    NoSuch {
        /// The noun for a column, or for a sheet.
        what: Message,
        /// The name or number that was asked for.
        given: String,
        /// The choices that there are.
        choices: Vec<Message>,
    },
    /// No row makes a pair, for this reason.
    NoPairs(Message),
    /// An [`Errand`](super::Errand) has yet to bring it.
    Awaited,
    /// The page has yet to fetch the code that reads it.
    #[cfg(target_family = "wasm")]
    Unfetched(Unfetched),
}

impl Worded for Fault {
    fn message(&self) -> Message {
        match self {
            Self::Io(error) => cause_of(error),
            Self::Empty => message!("fault-empty"),
            Self::Foreign { what, instead } => message!("fault-foreign", what, instead),
            Self::Save => message!("fault-save"),
            Self::Damaged { what, cause } => message!("fault-damaged", what, cause),
            Self::Index(why) => message!("fault-index", why),
            Self::Locked => message!("fault-locked"),
            Self::TooLarge(limit) => message!("fault-too-large", limit),
            Self::Bomb { entry, times } => message!("fault-bomb", entry, times),
            Self::SeveralLists(lists) => {
                message!("fault-several-lists", lists = first_few(lists.iter().cloned()))
            }
            Self::NoSuch { what, given, choices } => {
                message!("fault-no-such", what, given, choices = all_of(choices.iter().cloned()))
            }
            Self::Awaited => message!("fault-awaited"),
            Self::NoPairs(why) => message!("fault-no-pairs", why),
            #[cfg(target_family = "wasm")]
            Self::Unfetched(_) => message!("fault-unfetched"),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// A kind of file that can be damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says it all")]
pub enum FileKind {
    AnkiPackage,
    Any,
    Document,
    H5pPackage,
    Json,
    Kvtml,
    Spreadsheet,
    SugarGame,
    Zip,
}

impl Worded for FileKind {
    fn message(&self) -> Message {
        match self {
            Self::AnkiPackage => message!("noun-anki-package"),
            Self::H5pPackage => message!("noun-h5p-package"),
            Self::Spreadsheet => message!("noun-spreadsheet"),
            Self::Any => message!("noun-file"),
            Self::Document => message!("noun-document"),
            Self::Json => message!("noun-json"),
            Self::Kvtml => message!("noun-kvtml"),
            Self::SugarGame => message!("noun-sugar"),
            Self::Zip => message!("noun-zip"),
        }
    }
}

impl From<Limit> for Fault {
    fn from(limit: Limit) -> Self {
        Self::TooLarge(limit)
    }
}

impl Fault {
    /// For `map_err`: blames a reader's failure on the file, which is a `what`.
    pub(crate) fn damaged<Cause: Error + 'static>(what: FileKind) -> impl Fn(Cause) -> Self {
        move |cause| Self::Damaged { what, cause: cause_of(&cause) }
    }
}

/// Code that the page has to fetch before it can read some kind of file.
#[cfg(target_family = "wasm")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfetched {
    /// The readers of Markdown, `.xls` and old code pages.
    RareReaders,
    /// SQLite, for an Anki package.
    Sqlite,
}
