//! A player's hand, and what it comes to against the dealer's.

use core::cmp::Ordering;

use serde::Serialize;

use super::total::points;
use super::{Cards, Chips, Payout};
use crate::cards::{Card, Rank};
use crate::message;
use crate::words::Message;

/// A stake and the cards that it rides on. Until the deal it has no cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hand {
    /// The cards.
    #[serde(flatten)]
    pub cards: Cards,
    /// The chips at risk, a double included.
    pub stake: Chips,
    /// Whether it came from a split.
    pub split: bool,
    /// What the player has made of it.
    pub status: Status,
    /// How it ended, once the round has.
    pub settlement: Option<Settlement>,
}

/// What a player has made of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Nothing but, perhaps, hits.
    Dealt,
    /// Stood.
    Stood,
    /// Doubled.
    Doubled,
    /// Given up.
    Surrendered,
}

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settlement {
    /// The result.
    pub outcome: Outcome,
    /// The chips that came back, any of the stake included.
    pub payout: Chips,
}

/// The result of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It was a blackjack, and the dealer's was not.
    Blackjack,
    /// It beat the dealer's.
    Win,
    /// It equalled the dealer's.
    Push,
    /// The dealer's beat it.
    Loss,
    /// It went over 21.
    Bust,
    /// It was given up.
    Surrender,
}

impl Settlement {
    /// What a `stake` came to: "won 15", "lost 10" or "pushed".
    pub fn gain_on(self, stake: Chips) -> Message {
        let difference = self.payout.0.abs_diff(stake.0);
        match self.payout.cmp(&stake) {
            Ordering::Greater => message!("blackjack-won", difference),
            Ordering::Equal => message!("blackjack-pushed"),
            Ordering::Less => message!("blackjack-lost", difference),
        }
    }
}

impl Hand {
    pub(super) fn new(stake: Chips) -> Self {
        Self {
            cards: Cards::default(),
            stake,
            split: false,
            status: Status::Dealt,
            settlement: None,
        }
    }

    /// These `cards`, on the smallest bet.
    pub(crate) fn of(cards: [Card; 2]) -> Self {
        let mut hand = Self::new(Chips::LEAST_BET);
        for card in cards {
            hand.cards.push(card);
        }
        hand
    }

    /// Whether it is 21 in the first two cards. After a split that is only 21.
    pub fn is_blackjack(&self) -> bool {
        self.cards.is_natural() && !self.split
    }

    /// Whether it is two cards of equal value.
    pub(super) fn is_pair(&self) -> bool {
        matches!(self.cards[..], [first, second] if points(first.rank) == points(second.rank))
    }

    /// Whether the player still has a choice to make.
    pub(super) fn is_open(&self) -> bool {
        let total = self.cards.total();
        let is_split_ace = self.split && self.cards[0].rank == Rank::Ace;
        self.status == Status::Dealt && !total.is_twenty_one() && !total.is_bust() && !is_split_ace
    }

    /// Whether the dealer's draws could still change its result.
    pub(super) fn is_left_to_beat(&self) -> bool {
        self.status != Status::Surrendered && !self.cards.total().is_bust() && !self.is_blackjack()
    }

    /// Surrender gets half the stake back.
    pub(super) fn refund_on(stake: Chips) -> Chips {
        stake.times(1, 2)
    }

    /// Doubles the stake. The hand is then owed its last card.
    pub(super) fn double(&mut self) {
        self.stake += self.stake;
        self.status = Status::Doubled;
    }

    /// Makes two hands of a pair. This one keeps the first card.
    pub(super) fn split_off(&mut self) -> Self {
        let half = |card| Self { cards: Cards::of(card), split: true, ..Self::new(self.stake) };
        let (first, second) = (half(self.cards[0]), half(self.cards[1]));
        *self = first;
        second
    }

    /// How it ends against the dealer's finished hand.
    pub(super) fn against(&self, dealer: &Cards, pays: Payout) -> Settlement {
        let outcome = self.outcome(dealer);
        let payout = match outcome {
            Outcome::Blackjack => self.stake + pays.winnings(self.stake),
            Outcome::Surrender => Self::refund_on(self.stake),
            // These are one sum, since no processor can guess which of them comes next.
            Outcome::Win | Outcome::Push | Outcome::Loss | Outcome::Bust => {
                let stakes =
                    2 * u32::from(outcome == Outcome::Win) + u32::from(outcome == Outcome::Push);
                self.stake.times(stakes, 1)
            }
        };
        Settlement { outcome, payout }
    }

    fn outcome(&self, dealer: &Cards) -> Outcome {
        let total = self.cards.total();
        let to_beat = if dealer.total().is_bust() { 0 } else { dealer.total().points };
        match (self.is_blackjack(), dealer.is_natural()) {
            (true, true) => Outcome::Push,
            (true, false) => Outcome::Blackjack,
            (false, true) => Outcome::Loss,
            _ if self.status == Status::Surrendered => Outcome::Surrender,
            _ if total.is_bust() => Outcome::Bust,
            _ => match total.points.cmp(&to_beat) {
                Ordering::Greater => Outcome::Win,
                Ordering::Equal => Outcome::Push,
                Ordering::Less => Outcome::Loss,
            },
        }
    }
}
