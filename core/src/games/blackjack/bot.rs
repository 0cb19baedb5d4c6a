//! The computer player: the smallest bet every round, basic strategy, and no insurance.

use super::{Chart, Chips, Command, Event, Phase, View};
use crate::{Bot, Rng};

/// A computer that plays blackjack. It counts no cards.
pub struct Computer;

impl Bot<View, Event, Command> for Computer {
    fn observe(&mut self, _: &Event) {}

    fn choose(&self, view: &View, _: &mut Rng) -> Command {
        match (Chart::of(view.terms.rules).action_at(view), view.phase) {
            (Some(action), _) => Command::Act(action),
            (None, Phase::Insurance { .. }) => Command::Decline,
            (None, _) => Command::Bet(Chips::LEAST_BET),
        }
    }
}
