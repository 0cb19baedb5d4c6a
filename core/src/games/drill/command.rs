//! The moves of a drill.

use core::fmt;
use core::str::FromStr;

use crate::blackjack::{self, Action};
use crate::message;
use crate::words::{Choice, Message, Worded};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Says what to do with the hand, spelled as in blackjack.
    Answer(Action),
    /// `next` goes on from a hand that has been marked. It is automatic.
    Next,
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Answer(action) = self { action.name() } else { "next" })
    }
}

/// Text that is not a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseCommandError;

impl Worded for ParseCommandError {
    fn message(&self) -> Message {
        message!("drill-not-a-move")
    }
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let next = text.trim().eq_ignore_ascii_case("next").then_some(Self::Next);
        Action::find(text).map(Self::Answer).or(next).ok_or(ParseCommandError)
    }
}

/// Why a command is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The table's rules do not allow that on this hand.
    Action(blackjack::Refusal),
    /// The hand is still to be answered.
    Unanswered,
    /// It has been answered.
    Answered,
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Action(why) => why.message(),
            Self::Unanswered => message!("drill-refusal-unanswered"),
            Self::Answered => message!("drill-refusal-answered"),
        }
    }
}
