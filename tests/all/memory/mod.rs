//! Memory in particular.

mod board;
mod computers;
mod deals;
mod games;
mod halves;
mod rules;
