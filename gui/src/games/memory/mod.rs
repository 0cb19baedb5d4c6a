//! Memory.

mod arrangement;
mod artwork;
mod board;
mod choices;
mod history;
mod panel;
mod poster;
mod review;
mod tiles;

pub(crate) use board::Board;
pub(crate) use choices::Choices;
pub(super) use poster::paint as paint_poster;
