//! The computer player: the smallest bet every round, basic strategy, and no insurance.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Action, Blackjack, Chart, Chips, Command, Event, Hand, Phase, Row, TableRules, View};
use crate::{Bot, Rng};

/// How a computer plays blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// By the [`Chart`] for its table.
    Chart,
}

/// A computer that plays blackjack. It counts no cards. Its clones share one chart.
#[derive(Clone)]
pub struct Computer(Arc<Chart>);

impl Computer {
    /// For rules that are within their limits.
    pub(super) fn new(rules: TableRules) -> Self {
        Self(Arc::new(Chart::new(rules)))
    }

    fn play(&self, hand: &Hand, view: &View) -> Action {
        let may = |action| view.check(Command::Act(action)).is_ok();
        let row = if hand.is_pair() && may(Action::Split) {
            Row::Pair(hand.cards[0].rank)
        } else {
            Row::Total(hand.cards.total())
        };
        let advice = self.0.advice(row, view.dealer.cards[0].rank);
        if advice.best == advice.otherwise || may(advice.best) {
            advice.best
        } else {
            advice.otherwise
        }
    }
}

impl Bot<Blackjack> for Computer {
    fn observe(&mut self, _: &Event) {}

    fn choose(&self, view: &View, _: &mut Rng) -> Command {
        match (view.active_hand(), view.phase) {
            (Some(hand), _) => Command::Act(self.play(hand, view)),
            (None, Phase::Insurance { .. }) => Command::Decline,
            (None, _) => Command::Bet(Chips::LEAST_BET),
        }
    }
}
