//! A learner's progress through their decks, and through blackjack's chart.

mod chart;
mod report;
mod study;

pub use chart::chart_record;
pub use report::{HardPair, ProgressRow, Report};
pub use study::{Study, due_among};
