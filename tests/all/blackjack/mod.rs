//! Blackjack in particular.

mod computers;
mod games;
mod rounds;

pub(crate) use computers::chart_player;
