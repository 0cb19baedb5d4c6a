//! The screens for people's own decks: bringing one in, looking it over and changing it.

pub(crate) mod languages_form;
pub(crate) mod questions;

mod additions;
mod cropping;
mod deck_tools;
mod draft;
mod drop_hint;
mod editor;
mod leaving;
mod likely_readings;
mod pair_form;
mod pair_list;
mod pair_row;
mod pair_search;
mod preview;
mod reading_form;
mod recording;
mod side_form;
mod side_tools;
mod undo;
mod your_decks;

pub(crate) use drop_hint::show_drop_hint;
pub(crate) use editor::Editor;
pub(crate) use preview::Preview;
pub(crate) use your_decks::YourDecks;
