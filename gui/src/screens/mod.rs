//! What fills the window, and the dialogs in front of it.
//!
//! A screen is given what it draws, and returns [`Request`]s. It keeps only what would be lost
//! with it, such as a half-typed name.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod class;
pub(crate) mod credits;
pub(crate) mod decks;
pub(crate) mod game;
pub(crate) mod handout;
pub(crate) mod scores;
pub(crate) mod settings;

mod bookmark;
mod chart;
mod deck_page;
mod help;
mod home;
mod homework;
mod learners;
mod mazes;
mod request;
mod results;
mod set_up;
mod spreadsheet;
mod unfinished;

pub use bookmark::Bookmark;
pub(crate) use chart::ChartDialog;
pub(crate) use deck_page::{DeckPage, DeckProgress};
pub(crate) use home::{Due, Home};
pub(crate) use homework::HomeworkScreen;
pub(crate) use mazes::MazeMap;
#[cfg(not(target_family = "wasm"))]
pub(crate) use request::ClassRequest;
pub(crate) use request::{DeckRequest, DeckToKeep, HandoutRequest, Provenance, Request};
pub(crate) use set_up::SetUp;
pub(crate) use unfinished::{ListedSave, ListedSaves};
