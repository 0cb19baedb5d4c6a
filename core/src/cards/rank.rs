//! The ranks of playing cards.

use core::fmt;
use core::str::FromStr;

use super::ParseCardError;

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
    pub fn name(self) -> &'static str {
        self.spellings().1
    }

    fn spellings(self) -> (&'static str, &'static str) {
        match self {
            Self::Ace => ("A", "Ace"),
            Self::Two => ("2", "Two"),
            Self::Three => ("3", "Three"),
            Self::Four => ("4", "Four"),
            Self::Five => ("5", "Five"),
            Self::Six => ("6", "Six"),
            Self::Seven => ("7", "Seven"),
            Self::Eight => ("8", "Eight"),
            Self::Nine => ("9", "Nine"),
            Self::Ten => ("10", "Ten"),
            Self::Jack => ("J", "Jack"),
            Self::Queen => ("Q", "Queen"),
            Self::King => ("K", "King"),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings().0)
    }
}

impl FromStr for Rank {
    type Err = ParseCardError;

    /// `T` is a ten too, as card players write it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |spelling: &str| spelling.eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.into_iter().find(|rank| is(rank.spellings().0));
        found.or(is("T").then_some(Self::Ten)).ok_or_else(|| ParseCardError::Rank(text.into()))
    }
}
