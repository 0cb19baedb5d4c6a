//! Cards as the odds see them: so many of each value, in no order.

use core::ops::{Index, Sub};

use crate::cards::{Card, Rank};
use crate::games::blackjack::total::{VALUES, place_of};

/// A shoe or a hand.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Counts([u8; VALUES]);

impl Counts {
    pub(super) fn of(cards: impl IntoIterator<Item = Rank>) -> Self {
        cards.into_iter().fold(Self::default(), Self::with)
    }

    pub(super) fn of_decks(decks: u8) -> Self {
        Self(Self::of(Card::deck().map(|card| card.rank)).0.map(|count| count * decks))
    }

    pub(super) fn with(mut self, rank: Rank) -> Self {
        self.0[place_of(rank)] += 1;
        self
    }

    pub(super) fn without(mut self, rank: Rank) -> Self {
        self.0[place_of(rank)] = self[rank].saturating_sub(1);
        self
    }

    pub(super) fn len(self) -> u16 {
        self.0.iter().copied().map(u16::from).sum()
    }

    /// The chance that the next card has the value of `rank`.
    pub(super) fn chance_of(self, rank: Rank) -> f64 {
        f64::from(self[rank]) / f64::from(self.len())
    }
}

impl Index<Rank> for Counts {
    type Output = u8;

    fn index(&self, rank: Rank) -> &u8 {
        &self.0[place_of(rank)]
    }
}

/// A table that has opened a spare deck can show more of a card than its shoe had.
impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(core::array::from_fn(|place| self.0[place].saturating_sub(other.0[place])))
    }
}
