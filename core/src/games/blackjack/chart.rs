//! Basic strategy: the best action for each total, worked out for the table's own rules.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use once_cell::race::OnceBox;
use serde::{Serialize, Serializer};

use super::odds::{Opening, VALUES, place_of, plain, ranks};
use super::{Action, Command, Hand, Odds, TableRules, Total, View};
use crate::cards::Rank;
use crate::message;
use crate::words::{Choice, Message, Worded};

/// For each [`Row`] and upcard, what does best on average over the two-card hands of that row.
///
/// An upcard's column takes a few milliseconds, so it is worked out when it is first needed.
pub struct Chart {
    rules: TableRules,
    columns: [OnceBox<Column>; VALUES],
}

/// The hands that a chart treats alike. It prints as `hard 16`, `soft 18` or `pair A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Those with this total, unless they are a pair that may be split.
    Total(Total),
    /// Two cards of this rank's value.
    Pair(Rank),
}

/// One place in a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The hands that it is for.
    pub row: Row,
    /// One of [`Chart::upcards`].
    pub upcard: Rank,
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

impl Cell {
    /// The cell for a `hand`. A pair that `may` not be split goes by its total.
    pub(crate) fn of(hand: &Hand, upcard: Rank, may: impl Fn(Action) -> bool) -> Self {
        let row = if hand.is_pair() && may(Action::Split) {
            Row::Pair(plain(hand.cards[0].rank))
        } else {
            Row::Total(hand.cards.total())
        };
        Self { row, upcard: plain(upcard) }
    }

    /// The cell for the hand in play, if there is one.
    pub fn at(view: &View) -> Option<Self> {
        Some(Self::of(view.active_hand()?, view.dealer.cards[0].rank, |action| view.allows(action)))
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

    /// The rows in their usual order: hard 4 to 20, soft 13 to 20, and the pairs.
    pub fn rows() -> impl Iterator<Item = Row> {
        let totals = |soft, from| (from..=20).map(move |points| Row::Total(Total { points, soft }));
        totals(false, 4).chain(totals(true, 13)).chain(Self::upcards().map(Row::Pair))
    }

    /// The columns in their usual order: 2 to 10, and the ace.
    pub fn upcards() -> impl Iterator<Item = Rank> {
        ranks().skip(1).chain([Rank::Ace])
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
        Some(self.advice(Cell::at(view)?).action(|action| view.allows(action)))
    }

    /// The two-card hands in a `cell` whose exact cards agree with it.
    pub(crate) fn examples(&self, Cell { row, upcard }: Cell) -> Vec<[Rank; 2]> {
        let examples = self.column(upcard).examples.iter();
        examples.filter(|(other, _)| *other == row).map(|&(_, ranks)| ranks).collect()
    }

    /// Spares a column's work for a caller who has done it anyway.
    pub(super) fn fill(&self, upcard: Rank, openings: &[Opening]) {
        self.columns[place_of(upcard)].get_or_init(|| Box::new(column(openings)));
    }
}

fn column(openings: &[Opening]) -> Column {
    let mut advice = [Advice::STAND; _];
    for row in Chart::rows().chain([Chart::SOFT_TWELVE]) {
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

impl Worded for Row {
    fn message(&self) -> Message {
        match *self {
            Self::Total(Total { points, soft: false }) => message!("blackjack-row-hard", points),
            Self::Total(Total { points, soft: true }) => message!("blackjack-soft", points),
            Self::Pair(Rank::Ace) => message!("blackjack-row-aces"),
            Self::Pair(rank) => message!("blackjack-row-pair", rank = rank.number()),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(Total { points, soft: false }) => write!(f, "hard {points}"),
            Self::Total(Total { points, soft: true }) => write!(f, "soft {points}"),
            Self::Pair(rank) => write!(f, "pair {rank}"),
        }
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
        let cells = |row| Cells(Self::upcards().map(|upcard| cell(row, upcard)).collect());
        serializer.collect_map(Self::rows().map(|row| (row.to_string(), cells(row))))
    }
}
