//! People's own decks: reading them, dealing from them, keeping them and writing them out.
//!
//! A reader for each format turns a [`Source`] into the same rows, and one step turns rows into
//! the pairs of a [`Pack`]. No picture or sound is read until it is dealt, shown or kept.
//!
//! ```
//! use parlour_host::decks::{Options, Source};
//!
//! let list = "Nr;Deutsch;English\r\n1;Hund;dog\r\n2;Katze;cat\r\n3;Maus;\r\n";
//! let reading = Source::bytes("week 3.csv", list.as_bytes()).read(&Options::default())?;
//!
//! let deck = reading.pack.deck();
//! assert_eq!((deck.name(), deck.pairs()[1][0].label()), ("week 3", "Katze"));
//! assert_eq!(reading.report.skipped[0].to_string(), "row 4: the second side is empty");
//! # Ok::<(), parlour_host::decks::ReadError>(())
//! ```

pub mod limits;

mod cell_text;
mod containment;
mod deal;
mod fault;
mod files;
mod formats;
mod identity;
mod index;
mod library;
mod media;
mod name;
mod options;
mod pack;
mod pairing;
mod progress;
mod report;
mod rows;
mod side;
mod source;
mod writing;

pub use deal::{BoardFiles, Dealt, MediaUnsaved};
pub use fault::{Fault, ReadError};
pub use files::{Attachment, Files};
pub use library::{
    Backup, BackupId, Change, Clutter, Held, HeldFiles, Kept, Library, LibraryError, Replacing,
    Shelved, UnsavedDeck,
};
pub(crate) use media::hash_of;
pub use media::{MediaFault, MediaKind, Pixels};
pub use name::{DeckName, NameError};
pub use options::{Columns, Options, Separator, TextEncoding};
pub use pack::{Edition, Incomplete, Original, Pack};
pub use progress::{Cancelled, Progress, Watcher, unwatched};
pub use report::{Finding, Report, RowNote, Setting};
pub(crate) use side::folded;
pub use side::{as_read, is_blank};
pub use source::{Reading, Source};
pub use writing::{Output, WriteError, Written};
