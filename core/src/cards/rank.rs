//! The ranks of playing cards.

use core::fmt;
use core::str::FromStr;

use super::ParseCardError;
use crate::message;
use crate::words::Message;

/// A card's rank, ordered from the ace up to the king. It prints and parses as `A`, `2`, … `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each name says it all")]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, in order.
    pub const ALL: [Self; 13] = {
        use Rank::{Ace, Eight, Five, Four, Jack, King, Nine, Queen, Seven, Six, Ten, Three, Two};
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// Its place in the suit: 1 for the ace, up to 13 for the king.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The rank in a word: "Queen".
    pub fn name(self) -> Message {
        match self {
            Self::Ace => message!("rank-ace"),
            Self::Two => message!("rank-two"),
            Self::Three => message!("rank-three"),
            Self::Four => message!("rank-four"),
            Self::Five => message!("rank-five"),
            Self::Six => message!("rank-six"),
            Self::Seven => message!("rank-seven"),
            Self::Eight => message!("rank-eight"),
            Self::Nine => message!("rank-nine"),
            Self::Ten => message!("rank-ten"),
            Self::Jack => message!("rank-jack"),
            Self::Queen => message!("rank-queen"),
            Self::King => message!("rank-king"),
        }
    }

    /// As it is printed in the corner of a card.
    fn index(self) -> &'static str {
        let indices = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        indices[usize::from(self.number() - 1)]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.index())
    }
}

impl FromStr for Rank {
    type Err = ParseCardError;

    /// `T` is a ten too, as card players write it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |spelling: &str| spelling.eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.into_iter().find(|rank| is(rank.index()));
        found.or(is("T").then_some(Self::Ten)).ok_or_else(|| ParseCardError::Rank(text.into()))
    }
}
