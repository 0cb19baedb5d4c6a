//! People's own decks: bringing one in, looking it over, changing it and keeping it.

pub(crate) mod arrival;
mod draft;
mod editor;
mod keeping;
mod leaving;
mod library;
mod pair_form;
mod pair_row;
mod preview;
mod reading_form;
pub(crate) mod shelf;

pub(crate) use arrival::{Arrival, arrive, play, preview, review, show_drop_hint};
pub(crate) use library::{Decks, export};
pub(crate) use shelf::Shelf;
