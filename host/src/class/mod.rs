//! What is kept of a class: its pupils' names and their results, and natively a folder for each room,
//! with a journal while it is open.

mod asset;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(not(target_family = "wasm"))]
mod journal;
pub mod names;
mod results;
mod results_files;

pub use asset::Asset;
pub use results::{PairRow, PairTally, PupilRow, Results, RoundResults, Sheet, Tally};
#[cfg(not(target_family = "wasm"))]
pub use {
    folder::{RoomFolder, RoomLock},
    journal::{Journal, Replayed},
};
