//! People's own decks: reading them, dealing from them, keeping them and writing them out.
//!
//! A reader for each format turns a [`Source`] into the same rows, and one step turns rows into
//! the pairs of a [`Pack`]. No picture or sound is read until it is dealt, shown or kept.
//!
//! ```
//! use parlour_host::decks::{Options, Source};
//! use parlour_host::words::english;
//!
//! let list = "Nr;Deutsch;English\r\n1;Hund;dog\r\n2;Katze;cat\r\n3;Maus;\r\n";
//! let reading = Source::bytes("week 3.csv", list.as_bytes()).read(&Options::default())?;
//!
//! let deck = reading.pack.deck();
//! assert_eq!((deck.name(), deck.pairs()[1][0].label()), ("week 3", "Katze"));
//! assert_eq!(english(&reading.report.skipped[0]), "row 4: the second side is empty: 3, Maus");
//! # Ok::<(), parlour_host::decks::ReadError>(())
//! ```

pub mod limits;

mod catalogue;
mod cell_text;
mod containment;
mod cropping;
mod deal;
mod decoding;
mod emoji;
mod errand;
mod exercise_deal;
mod extract;
mod fault;
#[cfg(target_family = "wasm")]
mod fetched;
mod file_name;
mod files;
mod formats;
mod heading;
mod identity;
mod index;
mod languages;
mod library;
mod media;
mod media_kind;
mod name;
mod options;
mod outline;
mod pack;
mod pairing;
mod part;
mod preparing;
mod progress;
mod questions;
mod rare;
mod reading;
mod report;
mod row_note;
mod rows;
mod script;
mod separator;
mod side;
mod source;
mod stocking;
mod vocabulary;
mod writing;

pub use catalogue::{BuiltInDecks, Catalogue, UnkeptDeck};
pub use deal::{BoardFiles, Dealt, MediaUnsaved};
pub use emoji::emoji_svg;
pub use errand::{Chore, Errand, site_file};
pub use fault::{Fault, FileKind, ReadError};
pub use files::{Attachment, Files};
pub use languages::{known_languages, language_called, language_name};
pub use library::{
    Change, Clutter, Conflict, FileMap, KeptDeck, Library, LibraryError, ListedDeck, MirroredDecks,
    Replacing, Stash, StashId, UnsavedDeck,
};
#[cfg(not(target_family = "wasm"))]
pub use media::Pixels;
pub use media_kind::{MediaFault, MediaKind};
pub use name::{DeckName, NameError, is_same_name};
pub use options::{Columns, Options, Setting, TextEncoding};
pub use pack::{Edition, Incomplete, Original, Pack};
pub use parlour_core::deck::Side;
pub use part::{Part, PartError, RowRange};
pub use progress::{Cancelled, Progress, Watcher, unwatched};
pub use reading::Reading;
pub use report::{Header, Report, SourceKind};
pub use row_note::{LeftOut, RowFault, RowNote};
pub use separator::Separator;
pub(crate) use side::cleaned;
pub use side::{as_read, folded, is_blank, plain};
pub use source::Source;
pub use stocking::Stocked;
pub use vocabulary::{NoVocabulary, Topic, Vocabulary, with_pictures};
pub use writing::{CardSize, Output, Printing, Printout, WriteError, Written, write_file};
pub(crate) use {cell_text::guarded, file_name::ends_in, media::data_url, writing::csv_of_rows};
#[cfg(target_family = "wasm")]
pub use {fault::Unfetched, formats::serve_rare_reader, media::serve_treatment};
