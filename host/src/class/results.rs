//! How each pupil of a class did, and which pairs they missed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::Sum;

use jiff::Timestamp;
use parlour_core::class::{ClassGame, Stock};
use parlour_core::exercise::Outcome;
use parlour_core::marking::Mark;
use parlour_core::words::Message;
use serde::{Deserialize, Serialize};

use crate::words::date_and_time;

/// All that a teacher keeps of one room, or of one piece of homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The code that its pupils joined by, or that the homework is known by.
    pub code: String,
    /// The name of the deck.
    pub deck: String,
    /// When it was opened, or when the last of the homework was collected.
    pub opened: Timestamp,
    /// The labels of each pair of its stock.
    pub pairs: Vec<[String; 2]>,
    /// Everybody who joined and was not removed, in that order.
    pub pupils: Vec<String>,
    /// Its rounds, oldest first.
    pub rounds: Vec<RoundResults>,
}

/// One round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResults {
    /// What was played.
    pub game: ClassGame,
    /// How many pairs it had.
    pub pairs: usize,
    /// One for each pupil who took part.
    pub sheets: Vec<Sheet>,
}

/// What one pupil did in one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The pupil's name, which nobody else in the room has.
    pub name: String,
    /// Whether their game reached its end.
    pub finished: bool,
    /// In Memory, the pairs that they found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found: Option<usize>,
    /// In Memory on a board of their own, the turns that they took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u32>,
    /// Each pair that they answered. Memory has none.
    pub answers: Vec<PairTally>,
}

/// One pupil's answers about one pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairTally {
    /// The place of the pair.
    pub pair: usize,
    /// How the answers went.
    #[serde(flatten)]
    pub tally: Tally,
}

/// Counts of answers, and of the pairs that they were about. A missed pair comes back, so it has
/// several answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The answers that passed, slips among them.
    pub right: usize,
    /// Those that passed as a slip.
    pub slips: usize,
    /// Those that were wrong, or skipped.
    pub wrong: usize,
    /// How often a pair was put to a pupil, not counting its coming back.
    pub asked: usize,
    /// How often it was then answered wrongly at least once.
    pub missed: usize,
}

/// A pupil's totals.
#[derive(Serialize)]
pub struct PupilRow<'a> {
    /// Who.
    pub name: &'a str,
    /// Their answers.
    #[serde(flatten)]
    pub tally: Tally,
}

/// A pair's totals.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PairRow {
    /// Its place in the stock.
    #[serde(skip)]
    pub place: usize,
    /// The label of its first side.
    pub a: String,
    /// That of its second.
    pub b: String,
    /// Everybody's answers about it.
    #[serde(flatten)]
    pub tally: Tally,
}

impl Tally {
    /// The answers of one pupil about one pair.
    pub(crate) fn of_one_pair(right: usize, slips: usize, wrong: usize) -> Self {
        Self { right, slips, wrong, asked: 1, missed: usize::from(wrong > 0) }
    }
    /// The pairs that were right at the first try.
    pub fn right_first_time(self) -> usize {
        self.asked.saturating_sub(self.missed)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, more| Self {
            right: sum.right.saturating_add(more.right),
            slips: sum.slips.saturating_add(more.slips),
            wrong: sum.wrong.saturating_add(more.wrong),
            asked: sum.asked.saturating_add(more.asked),
            missed: sum.missed.saturating_add(more.missed),
        })
    }
}

impl From<&Outcome> for PairTally {
    fn from(outcome: &Outcome) -> Self {
        let count = |wanted| outcome.answers.iter().filter(|(mark, _)| *mark == wanted).count();
        let (slips, wrong) = (count(Mark::Slip), count(Mark::Wrong));
        let right = count(Mark::Right) + slips;
        Self { pair: Stock::place_of(outcome), tally: Tally::of_one_pair(right, slips, wrong) }
    }
}

impl Sheet {
    /// How many pairs it is out of, in a round of so many `pairs`. In homework that may differ by pupil.
    pub(super) fn out_of(&self, pairs: usize) -> usize {
        match (self.finished, self.found) {
            (true, None) => self.answers.len(),
            (true, Some(found)) if self.guesses.is_some() => found,
            _ => pairs,
        }
    }

    /// Its mark out of 100 in a round of so many `pairs`: those that were right first time, or found.
    pub fn percent(&self, pairs: usize) -> usize {
        let done = self.found.unwrap_or_else(|| self.tally().right_first_time());
        (100 * done + pairs / 2).checked_div(pairs).unwrap_or(0)
    }
    /// All of its answers.
    pub fn tally(&self) -> Tally {
        self.answers.iter().map(|answers| answers.tally).sum()
    }
}

impl PairRow {
    /// Each of some `pairs` that has answers on these `sheets`, the most missed first.
    pub fn ranked<'a>(
        pairs: &[[String; 2]],
        sheets: impl IntoIterator<Item = &'a Sheet>,
    ) -> Vec<Self> {
        let mut tallies = BTreeMap::<usize, Tally>::new();
        for answers in sheets.into_iter().flat_map(|sheet| &sheet.answers) {
            let total = tallies.entry(answers.pair).or_default();
            *total = [*total, answers.tally].into_iter().sum();
        }
        let row = |(place, tally)| {
            let [a, b] = <[String; 2]>::clone(pairs.get(place)?);
            Some(Self { place, a, b, tally })
        };
        let mut rows: Vec<Self> = tallies.into_iter().filter_map(row).collect();
        rows.sort_by_cached_key(|row| Reverse((row.tally.missed, row.tally.wrong)));
        rows
    }

    /// The pair in a line of text.
    pub fn label(&self) -> String {
        label_of(&self.a, &self.b)
    }
}

pub(super) fn label_of(a: &str, b: &str) -> String {
    if a == b { a.into() } else { format!("{a} = {b}") }
}

impl Results {
    /// When the room was opened, by this computer's clock.
    pub fn local_time(&self) -> Message {
        date_and_time(self.opened)
    }

    fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.rounds.iter().flat_map(|round| &round.sheets)
    }

    /// Each pupil's totals over all the rounds.
    pub fn by_pupil(&self) -> Vec<PupilRow<'_>> {
        let mut tallies = BTreeMap::<&str, Vec<Tally>>::new();
        for sheet in self.sheets() {
            tallies.entry(&sheet.name).or_default().push(sheet.tally());
        }
        let tally_of = |name: &str| tallies.get(name).into_iter().flatten().copied().sum();
        self.pupils.iter().map(|name| PupilRow { name, tally: tally_of(name) }).collect()
    }

    /// Each pair's totals over all the rounds, the most missed first.
    pub fn by_pair(&self) -> Vec<PairRow> {
        PairRow::ranked(&self.pairs, self.sheets())
    }

    /// The pairs that were missed on a `sheet`, each in a line of text.
    pub fn missed_on(&self, sheet: &Sheet) -> Vec<String> {
        let missed = sheet.answers.iter().filter(|answers| answers.tally.missed > 0);
        let pairs = missed.filter_map(|answers| self.pairs.get(answers.pair));
        pairs.map(|[a, b]| label_of(a, b)).collect()
    }
}
