//! Why a file is not a deck, and what to bring instead.

use std::fmt::Display;
use std::io;

use super::limits::Limit;

/// A source that could not be read as a deck.
#[derive(Debug, thiserror::Error)]
#[error("cannot make a deck of {name}: {fault}")]
pub struct ReadError {
    /// The source, as the user knows it.
    pub name: String,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a source as a whole. A fault in one row only skips that row.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is nothing in it.
    #[error(
        "it is empty; bring a list with a pair on each line, such as dog,Hund, or a folder of pictures"
    )]
    Empty,
    /// It is some other kind of file.
    #[error("it is {what}; {instead}")]
    Foreign {
        /// What it is, such as "a PDF".
        what: &'static str,
        /// What to do about it.
        instead: &'static str,
    },
    /// It is a game and not a deck.
    #[error("it is a saved game; open it with parlour resume")]
    Save,
    /// It is of a kind that can be read, but broken.
    #[error("it is a damaged {what} ({cause}); save or download it again")]
    Damaged {
        /// The kind of file.
        what: &'static str,
        /// What its reader said.
        cause: String,
    },
    /// It is a kept deck whose `deck.json` cannot be read, for this reason.
    #[error("its deck.json cannot be opened: {0}")]
    Index(String),
    /// It is encrypted.
    #[error("it has a password; save a copy without one")]
    Locked,
    /// It is past a limit.
    #[error("it is too large: {0}")]
    TooLarge(Limit),
    /// A zip holds a file that is packed more tightly than any real one.
    #[error("it looks like a zip bomb: {entry} would unpack to {times} times its size")]
    Bomb {
        /// The file's name.
        entry: String,
        /// Its unpacked size over its packed one.
        times: u64,
    },
    /// A folder or zip has no media, and more than one list.
    #[error("it holds several lists ({0}); open the one that you want")]
    SeveralLists(String),
    /// The options name a column or a sheet that is not there.
    #[error("it has no {what} \"{given}\"; it has {choices}")]
    NoSuch {
        /// "column" or "sheet".
        what: &'static str,
        /// The name or number that was asked for.
        given: String,
        /// Those that there are.
        choices: String,
    },
    /// No row makes a pair, for this reason.
    #[error("it has no pairs: {0}")]
    NoPairs(String),
}

impl Fault {
    /// For `map_err`: blames a reader's failure on the file, which is a `what`.
    pub(crate) fn damaged<Cause: Display>(what: &'static str) -> impl Fn(Cause) -> Self {
        move |cause| Self::Damaged { what, cause: cause.to_string() }
    }
}
