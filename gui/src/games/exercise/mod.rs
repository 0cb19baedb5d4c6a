//! Match, quiz and spell, and the sessions of learning that mix them.

mod choices;
mod dealing;
mod desk;
mod difference;
mod foot;
mod matching;
mod quiz;
mod review;
mod spelling;
mod table_top;

pub(crate) use choices::{Choices, ask_row};
pub(crate) use dealing::{DeckGame, DeckInHand};
pub(crate) use desk::Desk;
pub(crate) use review::pair_row;
