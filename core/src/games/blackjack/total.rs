//! Counting cards towards 21.

use alloc::string::ToString;
use core::ops::Deref;

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::cards::{Card, Rank};
use crate::message;
use crate::words::{Message, Worded, commas};

pub(super) const BEST: u8 = 21;
/// What an ace adds by counting as 11 instead of 1.
const HIGH_ACE: u8 = 10;

/// What a card counts for, with an ace as 1.
pub(super) const fn points(rank: Rank) -> u8 {
    if rank.number() < 10 { rank.number() } else { 10 }
}

/// How many different values a card can have.
pub(super) const VALUES: usize = 10;

/// One rank of each value, from the ace up. The ten stands for the court cards too.
pub(super) fn ranks() -> impl Iterator<Item = Rank> + Clone {
    Rank::ALL[..VALUES].iter().copied()
}

/// Where the value of `rank` comes among [`ranks`].
pub(super) fn place_of(rank: Rank) -> usize {
    usize::from(points(rank) - 1)
}

/// The one of the [`ranks`] that stands for `rank`.
pub(super) fn plain(rank: Rank) -> Rank {
    rank.min(Rank::Ten)
}

/// What some cards are worth. It is worded as "16" or "soft 17".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Total {
    /// The best count.
    #[serde(rename = "total")]
    pub points: u8,
    /// Whether that counts an ace as 11.
    pub soft: bool,
}

/// Each hard and soft total that may be drawn to, with each rank. Looking it up is quicker.
static SUMS: [[[Total; 16]; BEST as usize]; 2] = {
    let mut sums = [[[Total { points: 0, soft: false }; _]; _]; _];
    let mut points = 0;
    while points < BEST {
        let mut place = 0;
        while place < Rank::ALL.len() {
            let rank = Rank::ALL[place];
            sums[0][points as usize][rank as usize] = Total { points, soft: false }.plus(rank);
            sums[1][points as usize][rank as usize] = Total { points, soft: true }.plus(rank);
            place += 1;
        }
        points += 1;
    }
    sums
};

impl Total {
    /// The total with one more card.
    #[must_use]
    pub fn with(self, card: Card) -> Self {
        self.with_rank(card.rank)
    }

    /// The total with one more card of this `rank`, whatever its suit.
    #[must_use]
    pub fn with_rank(self, rank: Rank) -> Self {
        let sums = SUMS[usize::from(self.soft)].get(usize::from(self.points));
        sums.map_or_else(|| self.plus(rank), |sums| sums[rank as usize])
    }

    const fn plus(self, rank: Rank) -> Self {
        let low = self.points.saturating_sub(if self.soft { HIGH_ACE } else { 0 }) + points(rank);
        // An ace that has had to count as 1 never gets to count as 11 again.
        let soft = (self.soft || matches!(rank, Rank::Ace)) && low + HIGH_ACE <= BEST;
        Self { points: low + if soft { HIGH_ACE } else { 0 }, soft }
    }

    /// A `hand` that is not bust and an `upcard`, in words: "10, 6 (16) against K".
    pub fn against(hand: &[Rank], upcard: Rank) -> Message {
        let total = hand.iter().copied().fold(Self::default(), Self::with_rank);
        let is_blackjack = hand.len() == 2 && total.is_twenty_one();
        let total = if is_blackjack { message!("blackjack-natural") } else { total.message() };
        let (ranks, upcard) = (commas(hand.iter().map(ToString::to_string)), upcard.to_string());
        message!("blackjack-hand-against", ranks, total, upcard)
    }

    /// Whether it is exactly 21.
    pub fn is_twenty_one(self) -> bool {
        self.points == BEST
    }

    /// Whether it is over 21.
    pub fn is_bust(self) -> bool {
        self.points > BEST
    }
}

impl Worded for Total {
    fn message(&self) -> Message {
        let points = self.points;
        if self.soft && !self.is_twenty_one() {
            message!("blackjack-soft", points)
        } else {
            message!("blackjack-hard", points)
        }
    }
}

/// Cards that lie face up together, with their total. It derefs to a slice of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cards {
    /// Each card counts at least 1 and nobody draws to 21, so this always has room.
    cards: ArrayVec<Card, { BEST as usize }>,
    #[serde(flatten)]
    total: Total,
}

impl Cards {
    /// What they are worth.
    pub fn total(&self) -> Total {
        self.total
    }

    /// Whether they are 21 in two cards.
    pub fn is_natural(&self) -> bool {
        self.len() == 2 && self.total.is_twenty_one()
    }

    pub(super) fn of(card: Card) -> Self {
        let mut cards = Self::default();
        cards.push(card);
        cards
    }

    pub(super) fn clear(&mut self) {
        self.cards.clear();
        self.total = Total::default();
    }

    pub(super) fn push(&mut self, card: Card) {
        self.cards.push(card);
        self.total = self.total.with(card);
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards
    }
}
