//! People's own decks: bringing one in, looking it over, changing it and keeping it.

pub(crate) mod arrival;
mod backing_up;
mod draft;
mod editor;
mod exporting;
mod keeping;
mod leaving;
mod library;
mod pair_form;
mod pair_list;
mod pair_row;
mod preview;
mod reading_form;
mod removal;
pub(crate) mod shelf;
mod undo;

pub(crate) use arrival::{Arrival, arrive, play, preview, review, show_drop_hint};
pub(crate) use editor::go_on_editing;
pub(crate) use exporting::export;
pub(crate) use library::Decks;
pub(crate) use removal::restore;
pub(crate) use shelf::Shelf;
