//! Finds what is wrong with a play.

use hashbrown::HashMap;

use super::odds::Situation;
use super::{Action, Cell, Chart, Command, Correction, Hint, Odds, TableRules, Values, View};

/// Two ways to the same value may differ by this much, from rounding.
pub(super) const NOTHING: f64 = 1e-9;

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
                Correction::of_hand(chart, view.cell()?, &values()?, chose, answer)
            }
            Command::Bet(_) | Command::Decline | Command::Dealer(_) => return None,
        };
        (correction.cost > NOTHING).then_some(correction)
    }
}
