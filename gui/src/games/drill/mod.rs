//! Practice at blackjack's basic strategy.

mod choices;
mod review;
mod table;
mod trainer;

pub(crate) use choices::Choices;
pub(crate) use trainer::Trainer;
