//! A game in play: its chance, its save, its result, and the protocol for programs.

pub mod protocol;

mod answer_keeper;
mod autosave;
mod chance;
mod save;
mod saved_game;
mod sitting;
mod top_five;

pub use autosave::{SaveNotice, SaveState, Saving};
pub use chance::{Chance, NoChance};
pub use save::{OpenError, Save};
pub use saved_game::SavedGame;
pub use sitting::{BEAT, Played, Sitting};
pub use top_five::{Standing, TopFive, today};
