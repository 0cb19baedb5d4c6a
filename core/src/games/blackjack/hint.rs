//! Advice on a hand, or on insurance.

use serde::Serialize;

use crate::blackjack::{Cell, Chart, Chips, Command, Odds, Phase, Values, View};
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
    /// What the chart says, where that is not the best choice. It goes by totals and not by exact cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chart: Option<Command>,
    #[serde(skip)]
    cell: Option<Cell>,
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

    /// Whether the chart agrees with the exact cards, in a sentence.
    pub fn remark(&self) -> Option<Message> {
        let (cell, (best, _)) = (self.cell?, self.values.best());
        Some(match self.chart {
            None => message!("blackjack-hint-agrees", cell, best),
            Some(chart) => message!("blackjack-hint-disagrees", cell, chart, best),
        })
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
        Ok(Self { values, bet: place.last_bet, chart: None, cell: None })
    }

    /// The same hint, with what the chart says too.
    pub(super) fn beside_the_chart(self, view: &View) -> Self {
        let chart = Chart::of(view.terms.rules).action_at(view).map(Command::Act);
        let chart = chart.filter(|&chart| chart != self.values.best().0);
        Self { chart, cell: view.cell(), ..self }
    }
}
