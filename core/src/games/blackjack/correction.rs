//! What a player is told straight after a wrong play.

use alloc::string::ToString;

use hashbrown::HashMap;
use serde::Serialize;

use super::odds::Situation;
use super::{Action, Cell, Chart, Command, Hint, Odds, RuleOfThumb, TableRules, Values, View};
use crate::message;
use crate::words::{Decimal, Message, Worded, sentences};

/// Two ways to the same value may differ by this much, from rounding.
pub(super) const NOTHING: f64 = 1e-9;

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
    /// For a hand in this `cell`, whose actions have these `values`.
    pub(crate) fn of_hand(
        chart: &Chart,
        cell: Cell,
        values: &Values,
        chose: Action,
        answer: Action,
    ) -> Self {
        let rule = Some(chart.rule_of_thumb(cell, answer));
        let [chose, answer] = [chose, answer].map(Command::Act);
        Self { chose, answer, cost: values.cost_of(chose, answer), rule, cell: Some(cell) }
    }

    /// What should have been done, and what the mistake costs.
    pub fn verdict(&self) -> Message {
        let (Self { chose, answer, .. }, cost) = (*self, self.cost_in_words());
        match self.cell {
            Some(cell) => message!("blackjack-corrected", cell, answer, chose, cost),
            None => message!("blackjack-corrected-insurance", cost),
        }
    }

    /// What to remember, as a sentence.
    pub fn lesson(&self) -> Message {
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
        sentences([self.verdict(), self.lesson()])
    }
}

impl Worded for Cell {
    fn message(&self) -> Message {
        message!("blackjack-cell", row = self.row, upcard = self.upcard.to_string())
    }
}

/// Watches the play at a real table.
pub(super) struct Corrector {
    odds: Odds,
    /// A long game meets the same hand many times, and its save is replayed at each opening.
    known: HashMap<Situation, Values>,
}

impl Corrector {
    pub(super) fn at_table(rules: TableRules) -> Self {
        Self { odds: Odds::at_table(rules), known: HashMap::new() }
    }

    /// What is wrong with a `command` that is about to be played. A play that departs from the chart
    /// and is better with the exact cards is not wrong.
    pub(super) fn check(&mut self, command: Command, view: &View) -> Option<Correction> {
        let Self { odds, known } = self;
        let mut values = || {
            let of_hand =
                |hand| known.entry(hand).or_insert_with(|| odds.of_situation(hand)).clone();
            Hint::at(view, odds, of_hand).ok().map(|hint| hint.values)
        };
        let correction = match command {
            Command::Insure => {
                let (chose, answer) = (command, Command::Decline);
                Correction {
                    chose,
                    answer,
                    cost: values()?.cost_of(chose, answer),
                    rule: None,
                    cell: None,
                }
            }
            Command::Act(chose) => {
                let chart = Chart::of(view.terms.rules);
                let answer = chart.action_at(view).filter(|&answer| answer != chose)?;
                Correction::of_hand(chart, Cell::at(view)?, &values()?, chose, answer)
            }
            Command::Bet(_) | Command::Decline | Command::Dealer(_) => return None,
        };
        (correction.cost > NOTHING).then_some(correction)
    }
}
