//! What Parlour's front ends need from the machine: chance, saves, high scores, settings
//! and [decks].
//!
//! A front end drives a [`Sitting`], which is a [`Table`](parlour_core::Table) that keeps itself
//! in a [`Store`]:
//!
//! ```
//! use std::rc::Rc;
//!
//! use parlour_core::deck::{Deck, Face};
//! use parlour_core::memory::{Memory, Setup};
//! use parlour_core::Table;
//! use parlour_host::{AnySitting, Chance, Disk, Saving, Sitting, Store};
//!
//! # let folder = tempfile::tempdir()?;
//! let store: Rc<dyn Store> = Rc::new(Disk::at(folder.path()));
//! let Chance { origin, mut rng } = Chance::new(None)?;
//! let setup = Setup::deal(&Deck::built_in("animals")?, None, &mut rng)?;
//! let table = Table::<Memory<Face>>::new(setup, origin)?;
//!
//! let mut sitting = Sitting::begin(store.clone(), table, Saving::Automatic)?;
//! sitting.play("flip 2 3".parse()?)?;
//! assert!(sitting.autosave().is_none(), "nothing to tell the player");
//!
//! let resumed = AnySitting::unfinished(&store).next().unwrap()?;
//! assert_eq!(resumed.sitting.progress(), "animals 4x4, 0 of 8 pairs, 0 guesses");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod decks;
pub mod save_file;

mod any_sitting;
mod atomic;
mod autosave;
mod chance;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod folder_lock;
mod keyed_store;
mod leftovers;
mod platform;
mod scores;
mod settings;
mod sitting;
mod store;

pub use any_sitting::{AnySitting, OpenError, Stored};
pub use autosave::{SaveNotice, SaveState, Saving};
pub use chance::{Chance, NoChance};
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use keyed_store::{KeyedStore, TextStorage};
pub use leftovers::end_without_leftovers;
pub use scores::{Details, Entry, Standing, TopFive, today};
pub use settings::{SettingsError, SettingsFile};
pub use sitting::{BEAT, Sitting};
pub use store::{Store, StoreError, StoreNotice, StoredSave};
