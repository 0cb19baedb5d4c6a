//! Pac-Man.

mod choices;
mod floor;
mod grid;
mod hero;
mod map;
mod panel;
mod poster;
mod review;
mod steering;
mod trace;

pub(super) use choices::Choices;
pub(super) use floor::centre_of;
pub(super) use hero::{angle_of, paint_him};
pub(super) use poster::paint as paint_poster;
pub(super) use steering::{arrow_keys, tap_on};
