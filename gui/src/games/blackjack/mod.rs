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

pub(crate) use choices::Choices;
pub(super) use controls::{cells_for_choices, cut as cut_controls};
pub(super) use hand::{PLAIN, in_words, pill, total_label};
pub(super) use poster::paint as paint_poster;
