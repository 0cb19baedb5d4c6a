//! What the app puts in front of a screen, mostly to ask something before it can finish a request.

use std::sync::Arc;

use parlour_core::deck::Languages;
use parlour_host::decks::{Clutter, Conflict, Pack};

use crate::screens::handout::{PrintDialog, ShareDialog};
use crate::screens::{ChartDialog, DeckToKeep};

pub(super) enum Question {
    /// What to do with a deck whose keeping would lose something.
    Conflict(Conflict, DeckToKeep),
    /// Whether to delete what tidying has found.
    Tidy(Clutter),
    /// What languages a deck is in, with the answer so far.
    Languages(Arc<Pack>, Languages),
    /// What to print.
    Print(PrintDialog),
    /// What homework to set.
    Share(Box<ShareDialog>),
    /// Nothing: it is only to be read.
    Chart(Box<ChartDialog>),
}
