//! What everybody at the table can see.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Cards, Chips, Correction, DealerStep, Hand, Outcome, Settlement, TableRules, Terms};
use crate::words::Message;
use crate::{Names, Seat, message};

/// The table. A finished round stays on it until the next bets and the deal replace it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The rules, and the length and stakes of the game.
    #[serde(flatten)]
    pub terms: Terms,
    /// Whether the first cards were chosen.
    pub stacked: bool,
    /// The round being bet on or played, from 1.
    pub round: u16,
    /// What the game is waiting for.
    #[serde(flatten)]
    pub phase: Phase,
    /// The players.
    pub names: Names,
    /// Each seat's chips, not counting stakes on the table.
    pub chips: Vec<Chips>,
    /// What is in front of each seat.
    #[serde(rename = "seats")]
    pub places: Vec<Place>,
    /// What is in front of the dealer.
    pub dealer: Dealer,
    /// How many cards are in the shoe.
    pub cards_left: usize,
    /// Whether wrong plays are corrected.
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    pub corrected: bool,
    /// The latest correction, until its seat next bets or chooses.
    #[serde(skip)]
    pub correction: Option<(Seat, Correction)>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "phase", rename_all = "lowercase")]
pub enum Phase {
    /// A bet.
    Betting {
        /// From whom.
        #[serde(rename = "turn")]
        seat: Seat,
    },
    /// A choice about insurance.
    Insurance {
        /// From whom.
        #[serde(rename = "turn")]
        seat: Seat,
    },
    /// An action on a hand.
    Playing {
        /// From whom.
        #[serde(rename = "turn")]
        seat: Seat,
        /// On which of their hands, from 0.
        hand: usize,
    },
    /// The dealer.
    Dealer {
        /// To do what.
        step: DealerStep,
    },
    /// Nothing.
    Over,
}

impl Phase {
    /// The seat that has a choice to make, if one has.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Betting { seat } | Self::Insurance { seat } | Self::Playing { seat, .. } => {
                Some(seat)
            }
            Self::Dealer { .. } | Self::Over => None,
        }
    }
}

/// What is in front of one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// Its hands, in the order of play. None if it is sitting out.
    pub hands: ArrayVec<Hand, { *TableRules::SPLIT_TO.end() as usize }>,
    /// Its insurance, if it took any.
    pub insurance: Option<Insurance>,
    /// Its latest bet, or the smallest bet before it has made one.
    pub last_bet: Chips,
}

impl Place {
    /// Takes the last round away.
    pub(super) fn clear(&mut self) {
        self.hands.clear();
        self.insurance = None;
    }
}

/// A side bet that the dealer has blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Insurance {
    /// Half the bet.
    pub stake: Chips,
    /// How it ended, once the dealer has peeked.
    pub settlement: Option<Settlement>,
}

impl Insurance {
    /// Insurance costs half the bet.
    pub(super) fn cost(bet: Chips) -> Chips {
        bet.times(1, 2)
    }

    /// Insurance pays 2:1.
    pub(super) fn winnings(stake: Chips) -> Chips {
        stake.times(2, 1)
    }

    pub(super) fn settle(&mut self, dealer_has_blackjack: bool) -> Settlement {
        *self.settlement.insert(if dealer_has_blackjack {
            Settlement { outcome: Outcome::Win, payout: self.stake + Self::winnings(self.stake) }
        } else {
            Settlement { outcome: Outcome::Loss, payout: Chips(0) }
        })
    }
}

/// What is in front of the dealer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Dealer {
    /// The cards that are face up, starting with the upcard.
    #[serde(flatten)]
    pub cards: Cards,
    /// Whether a card lies face down beside them.
    pub hole_card_down: bool,
}

impl View {
    /// The hand that is waiting for an action, if one is.
    pub fn active_hand(&self) -> Option<&Hand> {
        match self.phase {
            Phase::Playing { seat, hand } => Some(&self.places[seat.0].hands[hand]),
            _ => None,
        }
    }

    /// The latest correction in words, with whose it is if there could be any doubt.
    pub fn correction_in_words(&self) -> Option<Message> {
        let (seat, correction) = self.correction?;
        let is_clear_whose = self.names.people() == 1;
        let named = || message!("blackjack-corrected-for", correction, name = self.names[seat]);
        Some(if is_clear_whose { correction.into() } else { named() })
    }

    /// Every seat, in the order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.seats_from(0)
    }

    pub(super) fn seats_from(&self, first: usize) -> impl Iterator<Item = Seat> + use<> {
        (first..self.places.len()).map(Seat)
    }
}
