//! Chooses the hands of a drill, leaning towards what the learner gets wrong or has not seen.

use alloc::vec::Vec;

use super::{History, Prompt, Record, Setup, SetupError};
use crate::Rng;
use crate::blackjack::Cell;
use crate::cards::{Card, Rank, Suit};
use crate::marking::Mark;

impl Record {
    /// A drill of so many `hands` for the `learner` whose record this is.
    pub fn deal(&self, hands: usize, learner: &str, rng: &mut Rng) -> Result<Setup, SetupError> {
        Setup::check_length(hands)?;
        let mut cells: Vec<Cell> =
            self.neediest_first(hands, rng).into_iter().cycle().take(hands).collect();
        rng.shuffle(&mut cells);
        // A hand whose exact cards beat the chart is never dealt, or the better play would be marked wrong.
        let prompt = |cell: Cell| {
            let [first, second] = *rng.pick(&self.chart().examples(cell));
            dress([first, second, cell.upcard], rng)
        };
        Ok(Setup {
            rules: self.rules,
            learner: learner.into(),
            hands: cells.into_iter().map(prompt).collect(),
        })
    }

    /// Every cell: those that were last missed, those that are due, those that are new, and the rest
    /// from the weakest. A third of the `hands` are kept for new cells, so that the chart gets covered.
    fn neediest_first(&self, hands: usize, rng: &mut Rng) -> Vec<Cell> {
        let mut cells: Vec<&(Cell, History)> = self.cells.iter().collect();
        rng.shuffle(&mut cells);
        let (mut missed, mut due, mut new, mut rest) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (cell, history) in cells {
            match history.recall {
                _ if history.marks.last() == Some(&Mark::Wrong) => missed.push(*cell),
                Some(recall) if recall.due <= self.today => {
                    due.push((*cell, -recall.urgency(self.today)));
                }
                Some(recall) => rest.push((*cell, f64::from(recall.stability))),
                None => new.push(*cell),
            }
        }
        let mut order = [missed, lowest_first(due)].concat();
        let held_over = order.split_off(order.len().min(hands - hands / 3));
        [order, self.varied(new, rng), held_over, lowest_first(rest)].concat()
    }

    /// The same `cells`, with those of a row that has one answer throughout tending to come later.
    fn varied(&self, cells: Vec<Cell>, rng: &mut Rng) -> Vec<Cell> {
        let best = |cell| self.chart().advice(cell).best;
        let is_plain = |cell: Cell| cell.row.cells().all(|other| best(other) == best(cell));
        let (sooner, later): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|&cell| !is_plain(cell) || rng.below(3) == 0);
        [sooner, later].concat()
    }
}

fn lowest_first(mut cells: Vec<(Cell, f64)>) -> Vec<Cell> {
    cells.sort_by(|a, b| a.1.total_cmp(&b.1));
    cells.into_iter().map(|(cell, _)| cell).collect()
}

/// Three different cards of these values, as one deck could deal them. The last is the upcard.
fn dress(values: [Rank; 3], rng: &mut Rng) -> Prompt {
    const TENS: [Rank; 4] = [Rank::Ten, Rank::Jack, Rank::Queen, Rank::King];
    loop {
        let [first, second, upcard] = values.map(|value| {
            let rank = if value == Rank::Ten { *rng.pick(&TENS) } else { value };
            Card { rank, suit: *rng.pick(&Suit::ALL) }
        });
        if first != second && first != upcard && second != upcard {
            let cards = if rng.below(2) == 0 { [first, second] } else { [second, first] };
            return Prompt { cards, upcard };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::TableRules;
    use crate::learning::Day;

    #[test]
    fn every_cell_of_every_chart_has_a_hand_that_agrees_with_it() {
        for rules in TableRules::with_each_chart() {
            let record = Record::blank(rules, Day(0)).unwrap();
            for &(cell, _) in &record.cells {
                assert!(!record.chart().examples(cell).is_empty(), "{cell:?} with {rules:?}");
            }
        }
    }
}
