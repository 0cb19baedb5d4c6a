//! Advice on a hand, or on insurance.

use serde::Serialize;

use crate::blackjack::{Chips, Command, Odds, Phase, Values, View};
use crate::words::{Decimal, Message};
use crate::{NoHint, message};

/// What each of the choices on offer is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// What each choice is worth, for a bet of one.
    #[serde(flatten)]
    pub values: Values,
    /// The bet that rides on the choice.
    pub bet: Chips,
}

impl Hint {
    /// What a choice wins on average, in chips.
    pub fn in_chips(&self, choice: Command) -> Option<f64> {
        Some(self.values.of(choice)? * f64::from(self.bet.0))
    }

    /// What a `choice` is worth, in a phrase: "-5.35 chips".
    pub fn phrase(&self, choice: Command) -> Option<Message> {
        Some(message!("blackjack-hint-chips", chips = Decimal::signed(self.in_chips(choice)?, 2)))
    }

    /// For the seat to move, with `of_hand` to say what a hand's actions are worth.
    pub(super) fn at(
        view: &View,
        odds: &Odds,
        of_hand: impl FnOnce(super::odds::Situation) -> Values,
    ) -> Result<Self, NoHint> {
        let place = &view.places[view.phase.seat().ok_or(NoHint::NoMove)?.0];
        let values = match view.phase {
            Phase::Insurance { .. } => {
                odds.of_insurance(place.hands[0].cards.iter().map(|card| card.rank))
            }
            _ => of_hand(odds.situation(view).ok_or(NoHint::Betting)?),
        };
        Ok(Self { values, bet: place.last_bet })
    }
}
