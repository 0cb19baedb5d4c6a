//! Text that is not a card.

use alloc::string::String;

use crate::message;
use crate::words::{Message, Worded};

/// Text that is not a card, or not the part of one that was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseCardError {
    /// It is not a [`Rank`](super::Rank).
    Rank(String),
    /// It is not a [`Suit`](super::Suit).
    Suit(String),
    /// It is not a [`Card`](super::Card).
    Card(String),
}

impl Worded for ParseCardError {
    fn message(&self) -> Message {
        match self {
            Self::Rank(text) => message!("not-a-rank", text),
            Self::Suit(text) => message!("not-a-suit", text),
            Self::Card(text) => message!("not-a-card", text),
        }
    }
}
