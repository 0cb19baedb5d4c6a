//! A library in the data folder.

mod clutter;
mod decks;
mod finding;
mod removed;
mod staging;

pub use clutter::Clutter;
pub(super) use decks::DiskDecks;
