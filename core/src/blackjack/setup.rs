//! The opening of a game.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Strategy, TableRules, Terms};
use crate::cards::Card;
use crate::words::count;
use crate::{Player, Seed};

/// The terms, the seats, and what fixes the order of every shoe. Unchecked until a game starts.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a blackjack setup", deny_unknown_fields)]
pub struct Setup {
    #[serde(default = "Player::solo")]
    pub(super) seats: Vec<Player<Strategy>>,
    pub(super) terms: Terms,
    pub(super) seed: Seed,
    #[serde(default)]
    pub(super) stack: Vec<Card>,
}

/// Why a setup is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A number is outside its limits.
    #[error("blackjack takes {} to {} {what}, not {found}", allowed.start(), allowed.end())]
    OutOfRange {
        /// What it counts.
        what: &'static str,
        /// Its limits.
        allowed: RangeInclusive<u64>,
        /// The number.
        found: u64,
    },
    /// The stack has more of a card than the shoe has.
    #[error(
        "the stack has {} more often than a shoe of {} does",
        card.code(), count(decks, "deck", "decks")
    )]
    Stack {
        /// The card.
        card: Card,
        /// The decks in the shoe.
        decks: u8,
    },
}

impl Setup {
    /// How many seats a table may have.
    pub const SEATS: RangeInclusive<u8> = 1..=5;

    /// A game for one person, whose shoes all follow from `seed`.
    pub fn new(terms: Terms, seed: Seed) -> Self {
        Self { seats: Player::solo(), terms, seed, stack: Vec::new() }
    }

    /// The same game for these players, who act in this order.
    #[must_use]
    pub fn seating(self, seats: Vec<Player<Strategy>>) -> Self {
        Self { seats, ..self }
    }

    /// The same game with these cards first in the first shoe. It is not ranked.
    #[must_use]
    pub fn stacked(self, stack: Vec<Card>) -> Self {
        Self { stack, ..self }
    }

    pub(super) fn check_limits(&self) -> Result<(), SetupError> {
        let Terms { rules, starting_chips, rounds } = self.terms;
        within("players", Self::SEATS, self.seats.len() as u64)?;
        within("starting chips", Terms::CHIPS, starting_chips.0.into())?;
        within("rounds", Terms::ROUNDS, rounds.into())?;
        rules.check()
    }
}

impl TableRules {
    /// Whether its numbers are within their limits.
    pub(super) fn check(self) -> Result<(), SetupError> {
        within("decks", Self::DECKS, self.decks.into())?;
        within("hands as the limit on splitting", Self::SPLIT_TO, self.split_to.into())
    }
}

fn within(
    what: &'static str,
    limits: RangeInclusive<impl Into<u64>>,
    found: u64,
) -> Result<(), SetupError> {
    let (least, most) = limits.into_inner();
    let allowed = least.into()..=most.into();
    if allowed.contains(&found) {
        Ok(())
    } else {
        Err(SetupError::OutOfRange { what, allowed, found })
    }
}
