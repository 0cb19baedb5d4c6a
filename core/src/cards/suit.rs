//! The suits of playing cards.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::ParseCardError;
use crate::message;
use crate::words::Message;

/// A card's suit, ordered as in bridge. It prints as its symbol, and parses from that or its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Clubs and spades.
    Black,
    /// Diamonds and hearts.
    Red,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Red or black.
    pub fn colour(self) -> Colour {
        match self {
            Self::Clubs | Self::Spades => Colour::Black,
            Self::Diamonds | Self::Hearts => Colour::Red,
        }
    }

    /// The suit in a word: "Hearts".
    pub fn name(self) -> Message {
        match self {
            Self::Clubs => message!("suit-clubs"),
            Self::Diamonds => message!("suit-diamonds"),
            Self::Hearts => message!("suit-hearts"),
            Self::Spades => message!("suit-spades"),
        }
    }

    pub(super) fn letter(self) -> &'static str {
        match self {
            Self::Clubs => "C",
            Self::Diamonds => "D",
            Self::Hearts => "H",
            Self::Spades => "S",
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Clubs => '♣',
            Self::Diamonds => '♦',
            Self::Hearts => '♥',
            Self::Spades => '♠',
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

impl FromStr for Suit {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is = |suit: &Self| {
            suit.letter().eq_ignore_ascii_case(text) || text.parse() == Ok(suit.symbol())
        };
        Self::ALL.into_iter().find(is).ok_or_else(|| ParseCardError::Suit(text.into()))
    }
}
