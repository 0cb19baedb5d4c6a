//! One file with all that somebody would miss: their decks, answers, scores and settings.
//!
//! It is a zip, and is the same from a desktop as from a page. Restoring only adds, so it loses
//! nothing, and twice is the same as once.

mod manifest;
mod restore;
mod write;

pub use manifest::{Contents, EXTENSION, is_backup, usual_name};
pub use restore::restore;
pub use write::{write, write_to};
