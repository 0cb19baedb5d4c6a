//! Playing cards.
//!
//! ```
//! use parlour_core::cards::{Card, Colour, Rank, Suit};
//!
//! let queen: Card = "QH".parse()?;
//! assert_eq!(queen, Card { rank: Rank::Queen, suit: Suit::Hearts });
//! assert_eq!(queen.to_string(), "Q♥");
//! assert_eq!(queen.code(), "QH");
//!
//! let nine: Card = "9d".parse()?;
//! assert!(nine.rank < queen.rank && nine.suit != queen.suit);
//! assert_eq!([nine.colour(), queen.colour()], [Colour::Red; 2]);
//! # Ok::<(), parlour_core::cards::ParseCardError>(())
//! ```

mod error;
mod rank;
mod suit;

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

pub use error::ParseCardError;
pub use rank::Rank;
use serde::{Deserialize, Deserializer, Serialize, de};
pub use suit::{Colour, Suit};

use crate::message;
use crate::words::Message;

/// A playing card. It prints as `Q♥`, is stored as `QH`, and parses from either.
///
/// Cards are ordered by rank and then by suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "String")]
pub struct Card {
    /// Its rank.
    pub rank: Rank,
    /// Its suit.
    pub suit: Suit,
}

impl Card {
    /// The 52 cards, suit by suit. Seeded shuffles start from this order, so it must never change.
    pub fn deck() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Self { rank, suit }))
    }

    /// The colour of its suit.
    pub fn colour(self) -> Colour {
        self.suit.colour()
    }

    /// The card in words: "Queen of Hearts".
    pub fn name(self) -> Message {
        message!("card", rank = self.rank.name(), suit = self.suit.name())
    }

    /// The card as it is typed: `QH`.
    pub fn code(self) -> String {
        format!("{}{}", self.rank, self.suit.letter())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank, self.suit)
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A suit pasted from elsewhere often carries a mark that makes it an emoji.
        let text = text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let (rank, suit) = text.split_at(text.char_indices().last().map_or(0, |(at, _)| at));
        match (rank.parse(), suit.parse()) {
            (Ok(rank), Ok(suit)) => Ok(Self { rank, suit }),
            _ => Err(ParseCardError::Card(text.into())),
        }
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.code()
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        code.parse().map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&code), &"card"))
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn every_card_parses_from_both_its_spellings() {
        for card in Card::deck() {
            for text in [card.to_string(), card.code(), card.code().to_lowercase()] {
                assert_eq!(text.parse(), Ok(card));
            }
        }
        assert_eq!(" ts ".parse::<Card>().map(Card::code), Ok("10S".into()));
        assert_eq!("A♥\u{fe0f}".parse::<Card>().map(Card::code), Ok("AH".into()));
    }

    #[test]
    fn nothing_else_parses() {
        for text in ["", "Q", "H", "10", "1H", "11H", "QX", "QHH", "♥", "é♥"] {
            assert_eq!(text.parse::<Card>(), Err(ParseCardError::Card(text.into())));
        }
    }

    #[test]
    fn a_deck_is_52_different_cards_and_half_are_red() {
        assert_eq!(Card::deck().map(Card::code).collect::<BTreeSet<_>>().len(), 52);
        assert_eq!(Card::deck().filter(|card| card.colour() == Colour::Red).count(), 26);
    }
}
