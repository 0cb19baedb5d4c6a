//! Anki: its fields, the lines at the top of its text exports, and its packages.

mod directives;
mod field;
#[cfg_attr(target_family = "wasm", path = "no_notes.rs")]
mod notes;
mod package;

pub(super) use directives::Directives;
pub(super) use field::{Field, Fields};
pub(super) use package::read as read_package;
