//! The computer player: the smallest bet every round, basic strategy, and no insurance.

use alloc::sync::Arc;

use super::{Chart, Chips, Command, Event, Phase, TableRules, View};
use crate::{Bot, Rng};

/// A computer that plays blackjack. It counts no cards. Its clones share one chart.
#[derive(Clone)]
pub struct Computer(Arc<Chart>);

impl Computer {
    /// For rules that are within their limits.
    pub(super) fn new(rules: TableRules) -> Self {
        Self(Arc::new(Chart::new(rules)))
    }
}

impl Bot<View, Event, Command> for Computer {
    fn observe(&mut self, _: &Event) {}

    fn choose(&self, view: &View, _: &mut Rng) -> Command {
        match (self.0.action(view), view.phase) {
            (Some(action), _) => Command::Act(action),
            (None, Phase::Insurance { .. }) => Command::Decline,
            (None, _) => Command::Bet(Chips::LEAST_BET),
        }
    }
}
