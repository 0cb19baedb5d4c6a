//! Pac-Man.

mod choices;
mod floor;
mod grid;
mod hero;
mod map;
mod panel;
mod poster;
mod review;
mod trace;

pub(super) use choices::Choices;
