//! People's own decks: bringing one in, looking it over, changing it and keeping it.

mod arrival;
mod draft;
mod editor;
mod keeping;
mod leaving;
mod library;
mod pair_form;
mod pair_row;
mod picker;
mod preview;
mod reading_form;
mod shelf;

pub(crate) use arrival::{Arrival, play, preview, review, show_drop_hint};
pub(crate) use library::Decks;
pub(crate) use shelf::Shelf;
