//! A line of the chart, in a form that can be learned by heart.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::total::VALUES;
use super::{Action, Cell, Command, Row, Total};
use crate::cards::Rank;
use crate::message;
use crate::words::{Choice, Message, Worded, all_of, commas};

/// Neighbouring rows of a chart that are played alike. It is worded as "hard 13 to 16: stand against
/// 2 to 6, otherwise hit".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleOfThumb {
    first: Row,
    last: Row,
    /// Against each of [`Cell::upcards`].
    actions: [Action; VALUES],
    /// What the chart would rather do, if the rule is for a hand that may not.
    barred: Option<Action>,
}

/// The row whose total is a `step` away. Each pair is learned by itself.
fn neighbour(row: Row, step: i8) -> Option<Row> {
    let Row::Total(total) = row else { return None };
    let next = Row::Total(Total { points: total.points.checked_add_signed(step)?, ..total });
    Row::all().find(|&row| row == next)
}

impl RuleOfThumb {
    /// The rule for a `row`, in a chart that has this `action_in` each cell.
    pub(super) fn around(
        row: Row,
        barred: Option<Action>,
        action_in: impl Fn(Cell) -> Action,
    ) -> Self {
        let actions_of = |row: Row| {
            let mut actions = [Action::Stand; VALUES];
            for (action, cell) in actions.iter_mut().zip(row.cells()) {
                *action = action_in(cell);
            }
            actions
        };
        let actions = actions_of(row);
        let furthest_alike = |step: i8| {
            let mut row = row;
            while let Some(next) = neighbour(row, step).filter(|&next| actions_of(next) == actions)
            {
                row = next;
            }
            row
        };
        Self { first: furthest_alike(-1), last: furthest_alike(1), actions, barred }
    }

    fn hands(self) -> Message {
        let (Row::Total(first), Row::Total(last)) = (self.first, self.last) else {
            return self.first.message();
        };
        match (neighbour(self.first, -1), neighbour(self.last, 1)) {
            _ if first == last => self.first.message(),
            (None, _) if !first.soft => message!("blackjack-rows-or-less", last = self.last),
            (_, None) => message!("blackjack-rows-or-more", first = self.first),
            _ if first.points + 1 == last.points => {
                message!("blackjack-rows-two", first = self.first, last = last.points)
            }
            _ => message!("blackjack-rows-range", first = self.first, last = last.points),
        }
    }

    /// The upcards against which to take an `action`: "2 to 6, 8 and 9".
    fn upcards_for(self, action: Action) -> Message {
        let columns: Vec<(Rank, Action)> = Cell::upcards().zip(self.actions).collect();
        let mut parts = Vec::new();
        for run in columns.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == action) {
            if let [(first, _), _, .., (last, _)] = run {
                parts.push(message!(
                    "blackjack-upcards-range",
                    first = first.to_string(),
                    last = last.to_string()
                ));
            } else {
                parts.extend(run.iter().map(|(upcard, _)| Message::verbatim(upcard)));
            }
        }
        all_of(parts)
    }
}

impl Worded for RuleOfThumb {
    fn message(&self) -> Message {
        let mut hands = self.hands();
        if let Some(barred) = self.barred {
            hands = message!("blackjack-rows-barred", hands, action = Command::Act(barred));
        }
        // The plainest action is left for "otherwise", and the rest come in the order of their upcards.
        let plainest = Action::ALL.iter().copied().find(|action| self.actions.contains(action));
        let otherwise = plainest.unwrap_or(Action::Stand);
        let mut others = Vec::new();
        for action in self.actions {
            if action != otherwise && !others.contains(&action) {
                others.push(action);
            }
        }
        let (action, against) = (Command::Act(otherwise), |action| {
            message!(
                "blackjack-thumb-against",
                action = Command::Act(action),
                upcards = self.upcards_for(action)
            )
        });
        if others.is_empty() {
            return message!("blackjack-thumb-always", hands, action);
        }
        message!("blackjack-thumb", hands, action, cases = commas(others.into_iter().map(against)))
    }
}

/// As `{"from": "hard 13", "to": "hard 16", "actions": ["stand", …]}`, from a 2 to an ace.
impl Serialize for RuleOfThumb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written {
            from: String,
            to: String,
            actions: [Command; VALUES],
        }
        let (from, to) = (self.first.to_string(), self.last.to_string());
        Written { from, to, actions: self.actions.map(Command::Act) }.serialize(serializer)
    }
}
