//! What the app has to ask before it can finish a request.

use parlour_host::decks::{Clash, Clutter};

use crate::screens::DeckToKeep;

pub(super) enum Question {
    /// What to do with a deck whose keeping would lose something.
    Clash(Clash, DeckToKeep),
    /// Whether to delete what tidying has found.
    Tidy(Clutter),
}
