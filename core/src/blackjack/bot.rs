//! The computer player: the smallest bet every round, basic strategy, and no insurance.

use serde::{Deserialize, Serialize};

use super::total::points;
use super::{Action, Blackjack, Chips, Command, Event, Hand, Phase, Soft17, Total, View};
use crate::{Bot, Rng};

/// How a computer plays blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// By the basic strategy chart.
    Chart,
}

/// A computer that plays blackjack. It counts no cards.
pub struct Computer;

impl Bot<Blackjack> for Computer {
    fn observe(&mut self, _: &Event) {}

    fn choose(&self, view: &View, _: &mut Rng) -> Command {
        match (view.active_hand(), view.phase) {
            (Some(hand), _) => Command::Act(basic_strategy(hand, view)),
            (None, Phase::Insurance { .. }) => Command::Decline,
            (None, _) => Command::Bet(Chips::LEAST_BET),
        }
    }
}

/// The charts list an ace after the ten.
const ACE: u8 = 11;

/// The chart for six decks with doubling after a split.
fn basic_strategy(hand: &Hand, view: &View) -> Action {
    let may = |action| view.check(Command::Act(action)).is_ok();
    let total = hand.cards.total();
    let upcard = view.dealer.cards.total().points;
    if splits(points(hand.cards[0]), upcard) && may(Action::Split) {
        Action::Split
    } else if doubles(total, upcard, view.terms.rules.soft17) && may(Action::Double) {
        Action::Double
    } else if stands(total, upcard) {
        Action::Stand
    } else {
        Action::Hit
    }
}

fn splits(pair_of: u8, upcard: u8) -> bool {
    match pair_of {
        1 | 8 => true,
        2 | 3 | 7 => upcard <= 7,
        4 => matches!(upcard, 5 | 6),
        6 => upcard <= 6,
        9 => matches!(upcard, 2..=6 | 8 | 9),
        _ => false,
    }
}

fn doubles(total: Total, upcard: u8, soft17: Soft17) -> bool {
    match (total.soft, total.points, upcard) {
        (false, 11, ACE) | (true, 18, 2) | (true, 19, 6) => soft17 == Soft17::Hit,
        (false, 9, 3..=6)
        | (false, 10, 2..=9)
        | (false, 11, _)
        | (true, 13 | 14, 5 | 6)
        | (true, 15 | 16, 4..=6)
        | (true, 17 | 18, 3..=6) => true,
        _ => false,
    }
}

fn stands(total: Total, upcard: u8) -> bool {
    matches!(
        (total.soft, total.points, upcard),
        (false, 12, 4..=6)
            | (false, 13..=16, 2..=6)
            | (false, 17.., _)
            | (true, 18, 2..=8)
            | (true, 19.., _)
    )
}
