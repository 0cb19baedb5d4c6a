//! Basic strategy: the best action for each total, worked out for the table's own rules.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use once_cell::race::OnceBox;
use serde::{Serialize, Serializer};

use super::odds::Opening;
use super::total::{VALUES, place_of};
use super::{Action, Cell, Command, Odds, Row, RuleOfThumb, TableRules, Total, View};
use crate::cards::Rank;
use crate::words::Choice;

/// For each [`Row`] and upcard, what does best on average over the two-card hands of that row.
///
/// An upcard's column takes a few milliseconds, so it is worked out when it is first needed.
pub struct Chart {
    rules: TableRules,
    columns: [OnceBox<Column>; VALUES],
}

/// What to do. It prints as in published charts: `H`, `S`, `P`, or such as `Dh` for "double, or
/// else hit" and `Rs` for "surrender, or else stand".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The best action.
    pub best: Action,
    /// The best where doubling and surrender are not allowed.
    pub otherwise: Action,
}

struct Column {
    /// Hard totals, then soft ones, then pairs.
    advice: [Advice; 2 * TOTALS + VALUES],
    /// The two-card hands whose exact cards agree with the advice for their row.
    examples: Vec<(Row, [Rank; 2])>,
}
/// Room for every total that a hand can reach. Those of 21 and more stand.
const TOTALS: usize = 31;

impl Row {
    fn place(self) -> usize {
        match self {
            Self::Total(total) => usize::from(total.soft) * TOTALS + usize::from(total.points),
            Self::Pair(rank) => 2 * TOTALS + place_of(rank),
        }
    }

    /// The hands that stand for the row. A pair stands for its total only if nothing else does.
    fn hands(self, openings: &[Opening]) -> Vec<&Opening> {
        let mut hands: Vec<&Opening> = (openings.iter())
            .filter(|hand| {
                self == Self::Total(hand.total) || hand.pair.map(Self::Pair) == Some(self)
            })
            .collect();
        if hands.len() > 1 {
            hands.retain(|hand| hand.pair.is_none());
        }
        hands
    }
}

impl Chart {
    /// Two aces that cannot be split. It is played from, but is too rare to be worth a row.
    const SOFT_TWELVE: Row = Row::Total(Total { points: 12, soft: true });

    /// For rules that are within their limits.
    pub(super) fn new(rules: TableRules) -> Self {
        Self { rules, columns: Default::default() }
    }

    /// The chart for `rules` that are within their limits. Every game at such a table shares it.
    pub(crate) fn of(rules: TableRules) -> &'static Self {
        const DECKS: usize = *TableRules::DECKS.end() as usize;
        const HANDS: usize = *TableRules::SPLIT_TO.end() as usize;
        static CHARTS: [[[OnceBox<Chart>; 4]; HANDS]; DECKS] =
            [const { [const { [const { OnceBox::new() }; _] }; _] }; _];
        // What a blackjack pays, and when the shoe is shuffled, change no choice.
        let TableRules { decks, soft17, split_to, surrender, pays: _, shuffle: _ } = rules;
        let charts = &CHARTS[usize::from(decks - 1)][usize::from(split_to - 1)];
        charts[2 * soft17 as usize + usize::from(surrender)].get_or_init(|| Self::new(rules).into())
    }

    /// What a cell says. A total of 21 or more has nothing left but to stand.
    pub fn advice(&self, Cell { row, upcard }: Cell) -> Advice {
        self.column(upcard).advice[row.place()]
    }

    fn column(&self, upcard: Rank) -> &Column {
        let derive = || Box::new(column(&Odds::at_table(self.rules).openings(upcard)));
        self.columns[place_of(upcard)].get_or_init(derive)
    }

    /// What it says to do with the hand in play, if there is one.
    pub(super) fn action_at(&self, view: &View) -> Option<Action> {
        Some(self.advice(view.cell()?).action(|action| view.allows(action)))
    }

    /// The two-card hands in a `cell` whose exact cards agree with it.
    pub(crate) fn examples(&self, Cell { row, upcard }: Cell) -> Vec<[Rank; 2]> {
        let examples = self.column(upcard).examples.iter();
        examples.filter(|(other, _)| *other == row).map(|&(_, ranks)| ranks).collect()
    }

    /// The rule that leads to an `action`, which is what it has for a hand in this `cell`.
    pub fn rule_of_thumb(&self, cell: Cell, action: Action) -> RuleOfThumb {
        let barred = Some(self.advice(cell).best).filter(|&best| best != action);
        RuleOfThumb::around(cell.row, barred, |cell| {
            let advice = self.advice(cell);
            if barred.is_some() { advice.otherwise } else { advice.best }
        })
    }

    /// Spares a column's work for a caller who has done it anyway.
    pub(super) fn fill(&self, upcard: Rank, openings: &[Opening]) {
        self.columns[place_of(upcard)].get_or_init(|| Box::new(column(openings)));
    }
}

fn column(openings: &[Opening]) -> Column {
    let mut advice = [Advice::STAND; _];
    for row in Row::all().chain([Chart::SOFT_TWELVE]) {
        let hands = row.hands(openings);
        let worth = |action| {
            let weighted =
                |hand: &&Opening| Some(hand.chance * hand.values.of(Command::Act(action))?);
            hands.iter().map(weighted).sum::<Option<f64>>()
        };
        let best_of = |actions: &[Action]| {
            let is_open = |action: &Action| *action != Action::Split || matches!(row, Row::Pair(_));
            let open = actions.iter().copied().filter(is_open);
            let valued = open.filter_map(|action| Some((action, worth(action)?)));
            valued.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Action::Stand, |(action, _)| action)
        };
        let otherwise = best_of(&[Action::Hit, Action::Stand, Action::Split]);
        advice[row.place()] = Advice { best: best_of(Action::ALL), otherwise };
    }
    let example = |hand: &Opening| {
        let row = hand.pair.map_or(Row::Total(hand.total), Row::Pair);
        (hand.values.best().0 == Command::Act(advice[row.place()].best))
            .then_some((row, hand.ranks))
    };
    Column { advice, examples: openings.iter().filter_map(example).collect() }
}

impl Advice {
    const STAND: Self = Self { best: Action::Stand, otherwise: Action::Stand };

    /// The best of the actions that a hand `may` take.
    pub(crate) fn action(self, may: impl Fn(Action) -> bool) -> Action {
        if may(self.best) { self.best } else { self.otherwise }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [best, otherwise] =
            [self.best, self.otherwise].map(|action| Command::Act(action).letter());
        write!(f, "{}{}", best.to_uppercase(), if best == otherwise { "" } else { otherwise })
    }
}

/// As `{"hard 4": {"2": "H", …}, …}`, in the usual order.
impl Serialize for Chart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Cells(Vec<(String, String)>);
        impl Serialize for Cells {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().map(|(upcard, advice)| (upcard, advice)))
            }
        }
        let cell =
            |row, upcard: Rank| (upcard.to_string(), self.advice(Cell { row, upcard }).to_string());
        let cells = |row| Cells(Cell::upcards().map(|upcard| cell(row, upcard)).collect());
        serializer.collect_map(Row::all().map(|row| (row.to_string(), cells(row))))
    }
}
