//! Blackjack.

mod choices;
mod cloth;
mod controls;
mod dealing;
mod felt;
mod hand;
mod plot;
mod poster;
mod review;
mod seat;

pub(super) use choices::Choices;
