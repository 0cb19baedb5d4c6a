//! Blackjack in particular.

mod computers;
mod games;
mod rounds;
