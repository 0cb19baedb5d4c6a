//! Wherever games, scores, settings and decks are kept: a data folder, or a browser.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod keyed;
mod notices;
mod parts;
mod saves;
mod scores;
mod settings;

pub use keyed::TextStorage;
pub use notices::{StoreNotice, StoreNotices};
pub use parts::Store;
pub use saves::{SaveListing, Saves};
pub(crate) use scores::RankedDeck;
pub use scores::{Details, Entry, Scores};
pub use settings::{SettingsError, SettingsFile, SettingsStorage};
