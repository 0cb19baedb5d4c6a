//! A learner's progress through their decks.

mod report;
mod study;

pub use report::{HardPair, ProgressRow, Report};
pub use study::{Study, due_among};
