//! Homework, which is a room's games for one pupil. It runs in that pupil's own browser, behind the
//! scenes that a room's page has.

mod attempt;
mod telling;

pub use attempt::{Attempt, Progress};
use parlour_core::message;
use parlour_core::words::Message;

/// The page that plays homework, which the host puts some into. Building it takes a compiler for the
/// web, so a plain `cargo build` does without.
pub fn built_page() -> Result<&'static str, Message> {
    let page = include_str!(concat!(env!("OUT_DIR"), "/homework.html"));
    if page.is_empty() { Err(message!("homework-page-missing")) } else { Ok(page) }
}
