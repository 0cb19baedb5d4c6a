//! How one learner has done in each cell of a table's chart.

use alloc::vec::Vec;

use serde::Serialize;

use crate::blackjack::{self, Action, Cell, Chart, Row, TableRules, Total};
use crate::learning::{Day, QuestionId, Recall};
use crate::marking::Mark;
use crate::message;
use crate::words::Message;

/// A chart, and a learner's answers in each of its cells as they stand on one day.
#[derive(Clone)]
pub struct Record {
    /// The table that the chart is for.
    pub rules: TableRules,
    pub(super) today: Day,
    /// Every cell that two cards can be dealt in, which leaves out hard 4 and hard 20.
    pub(super) cells: Vec<(Cell, History)>,
}

/// The answers in one cell.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// How each went, oldest first.
    pub marks: Vec<Mark>,
    /// What the schedule makes of them.
    pub recall: Option<Recall>,
}

/// How some answers went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Accuracy {
    /// How many were right.
    pub right: usize,
    /// How many there were.
    pub asked: usize,
}

impl Accuracy {
    /// How many of a cell's latest answers count, so that old mistakes can be lived down.
    pub const LATEST: usize = 10;

    /// Rounded down, so that 100 means no mistake. `None` if nothing was asked.
    pub fn percent(self) -> Option<usize> {
        (100 * self.right).checked_div(self.asked)
    }
}

impl Record {
    /// That of somebody who has answered nothing. It works the whole chart out.
    pub fn blank(rules: TableRules, today: Day) -> Result<Self, blackjack::SetupError> {
        rules.check()?;
        let is_only_a_pair =
            |row: &Row| matches!(row, Row::Total(Total { points: 4 | 20, soft: false }));
        let rows = Row::all().filter(|row| !is_only_a_pair(row));
        let cells = rows.flat_map(Row::cells);
        Ok(Self { rules, today, cells: cells.map(|cell| (cell, History::default())).collect() })
    }

    /// The chart itself.
    pub fn chart(&self) -> &'static Chart {
        Chart::of(self.rules)
    }

    /// What the log of answers calls each cell.
    pub fn questions(&self) -> Vec<QuestionId> {
        self.cells
            .iter()
            .map(|&(cell, _)| question_id(cell, self.chart().advice(cell).best))
            .collect()
    }

    /// Takes in the `histories` of the [questions](Self::questions), in their order.
    pub fn fill(&mut self, histories: Vec<History>) {
        for ((_, known), history) in self.cells.iter_mut().zip(histories) {
            *known = history;
        }
    }

    /// Of the latest answers in a `cell`.
    pub fn accuracy(&self, cell: Cell) -> Accuracy {
        let history = self.cells.iter().find(|(other, _)| *other == cell);
        history.map(|(_, history)| history.accuracy()).unwrap_or_default()
    }

    /// How much of the chart has been practised, and how well, in a sentence.
    pub fn summary(&self) -> Message {
        let (mut whole, mut seen) = (Accuracy::default(), 0_usize);
        for Accuracy { right, asked } in self.cells.iter().map(|(_, history)| history.accuracy()) {
            whole = Accuracy { right: whole.right + right, asked: whole.asked + asked };
            seen += usize::from(asked > 0);
        }
        match whole.percent() {
            Some(percent) => message!("drill-record", seen, percent, cells = self.cells.len()),
            None => message!("drill-record-none"),
        }
    }
}

impl History {
    pub(super) fn accuracy(&self) -> Accuracy {
        let latest = &self.marks[self.marks.len().saturating_sub(Accuracy::LATEST)..];
        Accuracy {
            right: latest.iter().filter(|&&mark| mark == Mark::Right).count(),
            asked: latest.len(),
        }
    }
}

/// A cell with its `answer`, so that two tables share the cells that they play alike and no others.
/// These numbers are in the log of answers, so they never change.
pub(super) fn question_id(Cell { row, upcard }: Cell, answer: Action) -> QuestionId {
    let (kind, number) = match row {
        Row::Total(Total { points, soft: false }) => (b'h', points),
        Row::Total(Total { points, soft: true }) => (b's', points),
        Row::Pair(rank) => (b'p', rank.number()),
    };
    let letter = blackjack::Command::Act(answer).letter().as_bytes()[0];
    QuestionId(u64::from_be_bytes([b'c', b'e', b'l', b'l', kind, number, upcard.number(), letter]))
}
