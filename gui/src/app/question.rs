//! What the app has to ask before it can finish a request.

use parlour_host::decks::{Clutter, Conflict};

use crate::screens::DeckToKeep;

pub(super) enum Question {
    /// What to do with a deck whose keeping would lose something.
    Conflict(Conflict, DeckToKeep),
    /// Whether to delete what tidying has found.
    Tidy(Clutter),
}
