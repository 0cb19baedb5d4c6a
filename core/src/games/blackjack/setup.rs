//! The opening of a game.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Strategy, TableRules, Terms};
use crate::cards::Card;
use crate::words::{Message, Worded};
use crate::{Player, Seed, message};

/// The terms, the seats, and what fixes the order of every shoe. Unchecked until a game starts.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(default = "Player::solo")]
    pub(super) seats: Vec<Player<Strategy>>,
    pub(super) terms: Terms,
    pub(super) seed: Seed,
    #[serde(default)]
    pub(super) stack: Vec<Card>,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub(super) corrected: bool,
}

/// Why a setup is not a game.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    /// A number is outside its limits.
    OutOfRange {
        /// What it counts.
        what: Message,
        /// Its limits.
        allowed: RangeInclusive<u64>,
        /// The number.
        found: u64,
    },
    /// The stack has more of a card than the shoe has.
    Stack {
        /// The card.
        card: Card,
        /// The decks in the shoe.
        decks: u8,
    },
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::OutOfRange { what, allowed, found } => message!(
                "blackjack-setup-out-of-range",
                what,
                found,
                least = allowed.start(),
                most = allowed.end()
            ),
            Self::Stack { card, decks } => {
                message!("blackjack-setup-stack", decks, card = card.code())
            }
        }
    }
}

impl Setup {
    /// How many seats a table may have.
    pub const SEATS: RangeInclusive<u8> = 1..=5;

    /// A game for one person, whose shoes all follow from `seed`.
    pub fn new(terms: Terms, seed: Seed) -> Self {
        Self { seats: Player::solo(), terms, seed, stack: Vec::new(), corrected: false }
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

    /// The same game, with or without a correction after each wrong play. With them it is not ranked.
    #[must_use]
    pub fn correcting(self, corrected: bool) -> Self {
        Self { corrected, ..self }
    }

    pub(super) fn check_limits(&self) -> Result<(), SetupError> {
        let Terms { rules, starting_chips, rounds } = self.terms;
        within(message!("blackjack-limit-players"), Self::SEATS, self.seats.len() as u64)?;
        within(message!("blackjack-limit-chips"), Terms::CHIPS, starting_chips.0.into())?;
        within(message!("blackjack-limit-rounds"), Terms::ROUNDS, rounds.into())?;
        rules.check()
    }
}

impl TableRules {
    /// Whether its numbers are within their limits.
    pub fn check(self) -> Result<(), SetupError> {
        within(message!("blackjack-limit-decks"), Self::DECKS, self.decks.into())?;
        within(message!("blackjack-limit-splitting"), Self::SPLIT_TO, self.split_to.into())
    }
}

fn within(
    what: Message,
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
