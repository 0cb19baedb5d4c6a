//! Anki: its notes, the lines at the top of its text exports, and its packages.

mod cloze;
mod collection;
#[cfg_attr(target_family = "wasm", path = "database_in_page.rs")]
mod database;
mod directives;
mod notes;
mod package;
mod template;

pub(super) use directives::Directives;
pub(super) use notes::Notes;
pub(super) use package::read as read_package;
