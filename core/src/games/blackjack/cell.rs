//! The rows and the cells of a chart.

use alloc::string::ToString;
use core::fmt;

use super::total::{plain, ranks};
use super::{Action, Hand, Total};
use crate::cards::Rank;
use crate::message;
use crate::words::{Message, Worded};

/// The hands that a chart treats alike. It prints as `hard 16`, `soft 18` or `pair A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Those with this total, unless they are a pair that may be split.
    Total(Total),
    /// Two cards of this rank's value.
    Pair(Rank),
}

/// One place in a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The hands that it is for.
    pub row: Row,
    /// One of [`Cell::upcards`].
    pub upcard: Rank,
}

impl Row {
    /// The rows in their usual order: hard 4 to 20, soft 13 to 20, and the pairs.
    pub fn all() -> impl Iterator<Item = Self> {
        let totals =
            |soft, from| (from..=20).map(move |points| Self::Total(Total { points, soft }));
        totals(false, 4).chain(totals(true, 13)).chain(Cell::upcards().map(Self::Pair))
    }

    /// Its cells, in the order of their upcards.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::upcards().map(move |upcard| Cell { row: self, upcard })
    }
}

impl Cell {
    /// The cell for a `hand`. A pair that `may` not be split goes by its total.
    pub(crate) fn of(hand: &Hand, upcard: Rank, may: impl Fn(Action) -> bool) -> Self {
        let row = if hand.is_pair() && may(Action::Split) {
            Row::Pair(plain(hand.cards[0].rank))
        } else {
            Row::Total(hand.cards.total())
        };
        Self { row, upcard: plain(upcard) }
    }

    /// The columns in their usual order: 2 to 10, and the ace.
    pub fn upcards() -> impl Iterator<Item = Rank> {
        ranks().skip(1).chain([Rank::Ace])
    }
}

impl Worded for Row {
    fn message(&self) -> Message {
        match *self {
            Self::Total(Total { points, soft: false }) => message!("blackjack-row-hard", points),
            Self::Total(Total { points, soft: true }) => message!("blackjack-soft", points),
            Self::Pair(Rank::Ace) => message!("blackjack-row-aces"),
            Self::Pair(rank) => message!("blackjack-row-pair", rank = rank.number()),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(Total { points, soft: false }) => write!(f, "hard {points}"),
            Self::Total(Total { points, soft: true }) => write!(f, "soft {points}"),
            Self::Pair(rank) => write!(f, "pair {rank}"),
        }
    }
}

impl Worded for Cell {
    fn message(&self) -> Message {
        message!("blackjack-cell", row = self.row, upcard = self.upcard.to_string())
    }
}
