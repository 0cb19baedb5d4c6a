//! Where the player is, in a form that can outlast the program.

use std::path::PathBuf;

use parlour_core::GameKind;
use parlour_host::decks::StashId;
use serde::{Deserialize, Serialize};

/// A screen to come back to, as after a page is reloaded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bookmark {
    /// The first screen.
    #[default]
    Home,
    /// The high scores.
    Scores,
    /// The credits.
    Credits,
    /// The rooms that have been opened, and the way to a new one. A page has none.
    Classes,
    /// The homework that has been handed in, and the way to set more.
    Homework,
    /// The player's own decks.
    Decks,
    /// The page of the deck that was chosen last.
    Deck,
    /// A deck with changes that are not saved.
    Editing(StashId),
    /// The choices for a game.
    SetUp(GameKind),
    /// A game that has no save. It leads to the choices too.
    Dealt(GameKind),
    /// The game in this save.
    Game(PathBuf),
}
