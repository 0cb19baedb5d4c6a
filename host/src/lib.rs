//! What Parlour's front ends need from the machine: chance, saves, high scores, settings, [decks], [learning],
//! [sound] and [words].
//!
//! A front end drives a [`Sitting`], which is a [`Table`](parlour_core::Table) that keeps itself
//! in a [`Store`]:
//!
//! ```
//! use parlour_core::deck::{Deck, Face};
//! use parlour_core::memory::{Memory, Setup};
//! use parlour_core::Table;
//! use parlour_host::words::english;
//! use parlour_host::{Chance, SavedGame, Saving, Sitting, Store};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! let store = Store::in_folder(folder.path());
//! let Chance { origin, mut rng } = Chance::new(None)?;
//! let setup = Setup::deal(&Deck::built_in("animals")?, None, &mut rng)?;
//! let table = Table::<Memory<Face>>::new(setup, origin)?;
//!
//! let mut sitting = Sitting::begin(&store, table, Saving::Automatic)?;
//! let flip = "flip 2 3".parse()?;
//! let played = sitting.play(|table| table.play(flip).is_ok());
//! assert!(played.outcome && played.notice.is_none());
//!
//! let saved = SavedGame::unfinished(&store).next().unwrap()?;
//! assert_eq!(english(saved.progress), "animals 4x4, 0 of 8 pairs, 0 guesses");
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

pub mod backup;
pub mod class;
pub mod decks;
pub mod homework;
pub mod learning;
pub mod save_file;
pub mod schedule;
pub mod sound;
pub mod words;

mod persist;
mod platform;
mod play;
mod qr;
mod spreadsheet;
mod store;
mod unicode;
mod workbook;

pub use persist::file_names::file_stem_after;
pub use persist::leftovers::end_without_leftovers;
pub use persist::{FileAction, Format, JsonFault, JsonMistake, JsonText, NewerFormat, StoreError};

pub use play::{
    BEAT, Chance, NoChance, OpenError, Played, Save, SaveNotice, SaveState, SavedGame, Saving,
    Sitting, Standing, TopFive, protocol, today,
};
pub use qr::Qr;
pub use spreadsheet::{Spreadsheet, SpreadsheetKind};
pub use store::{
    Answers, Details, Entry, SaveListing, Saves, Scores, SettingsError, SettingsFile,
    SettingsStorage, Store, StoreNotice, StoreNotices, TextStorage,
};
