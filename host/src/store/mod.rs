//! Wherever games, scores, answers, settings and decks are kept: a data folder, or a browser.

mod answers;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod keyed;
mod mirrored_answers;
mod notices;
mod parts;
mod saves;
mod scores;
mod settings;
mod stored_score;

pub use answers::Answers;
pub use keyed::TextStorage;
pub use notices::{StoreNotice, StoreNotices};
pub use parts::Store;
pub use saves::{SaveListing, Saves};
pub(crate) use scores::RankedDeck;
pub use scores::{Details, Entry, Scores};
pub use settings::{SettingsError, SettingsFile, SettingsStorage};
pub(crate) use stored_score::StoredScore;
