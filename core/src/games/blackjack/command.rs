//! The moves of blackjack.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::{Serialize, Serializer};

use super::Chips;
use crate::message;
use crate::words::{self, Choice, Message, Worded};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// `bet N` stakes chips on the coming round.
    Bet(Chips),
    /// `insure` bets half as much again that the dealer has blackjack.
    Insure,
    /// `decline` does not.
    Decline,
    /// Plays a hand.
    Act(Action),
    /// One of the dealer's moves, all of which are automatic.
    Dealer(DealerStep),
}

impl Command {
    /// The letter that picks it in every front end. Bets and the dealer's moves have none.
    pub fn letter(self) -> &'static str {
        match self {
            Self::Act(Action::Hit) => "h",
            Self::Act(Action::Stand) => "s",
            Self::Act(Action::Double) => "d",
            Self::Act(Action::Split) => "p",
            Self::Act(Action::Surrender) => "r",
            Self::Insure => "y",
            Self::Decline => "n",
            Self::Bet(_) | Self::Dealer(_) => "",
        }
    }
}

/// What a player can do with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// `hit` takes a card.
    Hit,
    /// `stand` takes no more.
    Stand,
    /// `double` doubles the stake and takes exactly one card.
    Double,
    /// `split` makes two hands of a pair, for a second stake.
    Split,
    /// `surrender` gives the hand up for half its stake.
    Surrender,
}

impl Choice for Action {
    const ALL: &'static [Self] =
        &[Self::Hit, Self::Stand, Self::Double, Self::Split, Self::Surrender];

    fn name(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Stand => "stand",
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
        }
    }
}

/// A move of the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DealerStep {
    /// `deal` gives two cards to each bet and to the dealer.
    Deal,
    /// `peek` looks for a blackjack under an ace or a ten.
    Peek,
    /// `reveal` turns the hole card up.
    Reveal,
    /// `draw` gives the dealer a card.
    Draw,
    /// `settle` pays or takes every stake.
    Settle,
}

impl Choice for DealerStep {
    const ALL: &'static [Self] = &[Self::Deal, Self::Peek, Self::Reveal, Self::Draw, Self::Settle];

    fn name(self) -> &'static str {
        match self {
            Self::Deal => "deal",
            Self::Peek => "peek",
            Self::Reveal => "reveal",
            Self::Draw => "draw",
            Self::Settle => "settle",
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(chips) => write!(f, "bet {chips}"),
            Self::Insure => f.write_str("insure"),
            Self::Decline => f.write_str("decline"),
            Self::Act(action) => f.write_str(action.name()),
            Self::Dealer(step) => f.write_str(step.name()),
        }
    }
}

/// As a player would say it. The dealer's moves are never offered, so they are only spelled.
impl Worded for Command {
    fn message(&self) -> Message {
        match self {
            Self::Insure => message!("blackjack-insure"),
            Self::Decline => message!("blackjack-decline"),
            Self::Act(Action::Hit) => message!("blackjack-hit"),
            Self::Act(Action::Stand) => message!("blackjack-stand"),
            Self::Act(Action::Double) => message!("blackjack-double"),
            Self::Act(Action::Split) => message!("blackjack-split"),
            Self::Act(Action::Surrender) => message!("blackjack-surrender"),
            Self::Bet(stake) => message!("blackjack-bet", stake),
            Self::Dealer(_) => Message::verbatim(self),
        }
    }
}

/// A command is written as it is typed.
impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Text that is not a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseCommandError;

impl Worded for ParseCommandError {
    fn message(&self) -> Message {
        message!("blackjack-not-a-move")
    }
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        let command = match words::split(&text).collect::<Vec<_>>()[..] {
            ["bet", chips] => chips.parse().ok().map(Chips).map(Self::Bet),
            ["insure"] => Some(Self::Insure),
            ["decline"] => Some(Self::Decline),
            [word] => {
                Action::find(word).map(Self::Act).or(DealerStep::find(word).map(Self::Dealer))
            }
            _ => None,
        };
        command.ok_or(ParseCommandError)
    }
}
