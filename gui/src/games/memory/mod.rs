//! Memory.

mod arrangement;
mod artwork;
mod board;
mod choices;

mod face;
mod gallery;
mod history;
mod panel;
mod part_form;
mod pose;
mod review;
mod samples;
mod sides_form;
mod tile;
mod tiles;

pub(crate) use board::Board;
pub(crate) use choices::Choices;
pub(crate) use samples::{paint_sample, paint_sample_pair};
