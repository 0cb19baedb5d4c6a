//! A tile, as every game with a deck draws it.

pub(crate) mod face;

mod paint;
mod pose;
mod samples;

pub(crate) use paint::{
    Badge, Front, paint_back, paint_fronts, paint_gap, paint_highlight, paint_sparks, paint_veil,
};
pub(crate) use pose::Pose;
pub(crate) use samples::{paint_sample, paint_sample_pair};
