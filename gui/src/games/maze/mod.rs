//! Pac-Man in a maze.

mod chase;
mod floor;
mod panel;
mod review;
mod swipe;

pub(crate) use chase::Chase;
pub(super) use floor::paint_poster;
