//! Playing cards.
//!
//! ```
//! use parlour_core::cards::{Card, Colour, Rank, Suit};
//!
//! let queen: Card = "QH".parse()?;
//! assert_eq!(queen, Card { rank: Rank::Queen, suit: Suit::Hearts });
//! assert_eq!(queen.to_string(), "Q♥");
//! assert_eq!(queen.name(), "Queen of Hearts");
//!
//! let nine: Card = "9d".parse()?;
//! assert!(nine.rank < queen.rank && nine.suit != queen.suit);
//! assert_eq!([nine.colour(), queen.colour()], [Colour::Red; 2]);
//! # Ok::<(), parlour_core::cards::ParseCardError>(())
//! ```

mod rank;
mod suit;

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

pub use rank::Rank;
use serde::{Deserialize, Serialize};
pub use suit::{Colour, Suit};

/// A playing card. It prints as `Q♥`, is stored as `QH`, and parses from either.
///
/// Cards are ordered by rank and then by suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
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
    pub fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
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

/// Text that is not a card, or not the part of one that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseCardError {
    /// It is not a [`Rank`].
    #[error("\"{0}\" is not a rank: use A, 2 to 10, J, Q or K")]
    Rank(String),
    /// It is not a [`Suit`].
    #[error("\"{0}\" is not a suit: use C, D, H or S")]
    Suit(String),
    /// It is not a [`Card`].
    #[error("\"{0}\" is not a card: write A, 2 to 10, J, Q or K and then C, D, H or S, as in 10H")]
    Card(String),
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

impl TryFrom<String> for Card {
    type Error = ParseCardError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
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
        assert_eq!(" ts ".parse::<Card>().map(Card::name), Ok("Ten of Spades".into()));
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
        assert_eq!(Card::deck().map(Card::name).collect::<BTreeSet<_>>().len(), 52);
        assert_eq!(Card::deck().filter(|card| card.colour() == Colour::Red).count(), 26);
    }
}
