//! What a player is told straight after a wrong play.

use serde::Serialize;

use super::{Cell, Command, RuleOfThumb};
use crate::message;
use crate::words::{Decimal, Message, Worded, sentences};

/// A wrong play, what it costs, and the rule that would have avoided it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Correction {
    /// What the player did.
    pub chose: Command,
    /// What basic strategy does.
    pub answer: Command,
    /// The difference on average with these very cards, as a fraction of the bet.
    pub cost: f64,
    /// The rule to remember. Insurance needs none, since it is never taken.
    pub rule: Option<RuleOfThumb>,
    /// Where the chart has the hand.
    #[serde(skip)]
    pub cell: Option<Cell>,
}

impl Correction {
    /// What should have been done, and what the mistake costs.
    pub fn verdict(&self) -> Message {
        let (Self { chose, answer, .. }, cost) = (*self, self.cost_in_words());
        match self.cell {
            Some(cell) => message!("blackjack-corrected", cell, answer, chose, cost),
            None => message!("blackjack-corrected-insurance", cost),
        }
    }

    /// What to remember, as a sentence.
    pub fn reminder(&self) -> Message {
        self.rule
            .map_or_else(|| message!("blackjack-never-insure"), |rule| rule.message())
            .as_sentence()
    }

    /// The cost, never rounded away to nothing: "12.5% of the bet".
    pub fn cost_in_words(&self) -> Message {
        if self.cost < 0.001 {
            message!("blackjack-cost-slight", percent = Decimal::new(0.1, 1))
        } else {
            message!("blackjack-cost", percent = Decimal::new(100.0 * self.cost, 1))
        }
    }
}

impl Worded for Correction {
    fn message(&self) -> Message {
        sentences([self.verdict(), self.reminder()])
    }
}
