//! The moves of an exercise, and why one may be refused.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::Serialize;

use crate::learning::Activity;
use crate::message;
use crate::words::{Message, Worded, is_control};

/// The characters that a typed answer may have, which is twice what a side may.
pub const LONGEST_ANSWER: usize = 400;

/// A length of time on the stopwatch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Milliseconds(pub u32);

impl Milliseconds {
    /// The whole tenths of a second in it, which is how a time is scored.
    pub fn tenths(self) -> u32 {
        self.0 / 100
    }
}

impl From<core::time::Duration> for Milliseconds {
    fn from(duration: core::time::Duration) -> Self {
        Self(duration.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `pick N` picks a tile of a match, counted from 1. `pick N after MILLISECONDS` also tells the
    /// stopwatch how long it has been since the last pick.
    Pick(usize, Option<Milliseconds>),
    /// `choose N` answers a quiz, counted from 1.
    Choose(usize),
    /// `answer TEXT` spells the other side.
    Answer(String),
    /// `skip` gives up on a question, which counts as wrong.
    Skip,
    /// `overrule` says that the last typed answer was right after all.
    Overrule,
    /// `next` goes on from a new pair, or from a mark. It is automatic.
    Next,
}

impl Command {
    /// The answer in some `typed` text, unless that is blank.
    pub fn answer(typed: &str) -> Option<Self> {
        let words = typed.split(|c: char| c.is_whitespace() || is_control(c));
        let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        (!text.is_empty()).then_some(Self::Answer(text))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(tile, None) => write!(f, "pick {tile}"),
            Self::Pick(tile, Some(Milliseconds(after))) => write!(f, "pick {tile} after {after}"),
            Self::Choose(choice) => write!(f, "choose {choice}"),
            Self::Answer(text) => write!(f, "answer {text}"),
            Self::Skip => f.write_str("skip"),
            Self::Overrule => f.write_str("overrule"),
            Self::Next => f.write_str("next"),
        }
    }
}

/// Text that is not a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseCommandError;

impl Worded for ParseCommandError {
    fn message(&self) -> Message {
        message!("exercise-not-a-move")
    }
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        fn number<N: FromStr>(word: &str) -> Result<N, ParseCommandError> {
            word.parse().map_err(|_| ParseCommandError)
        }
        if let Some((verb, typed)) = text.trim().split_once(char::is_whitespace)
            && verb.eq_ignore_ascii_case("answer")
        {
            return Self::answer(typed).ok_or(ParseCommandError);
        }
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["pick", tile] => Ok(Self::Pick(number(tile)?, None)),
            ["pick", tile, "after", lap] => {
                Ok(Self::Pick(number(tile)?, Some(Milliseconds(number(lap)?))))
            }
            ["choose", choice] => Ok(Self::Choose(number(choice)?)),
            ["skip"] => Ok(Self::Skip),
            ["overrule"] => Ok(Self::Overrule),
            ["next"] => Ok(Self::Next),
            _ => Err(ParseCommandError),
        }
    }
}

/// Why a [`Command`] is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is not a move of this activity, which is the one on show.
    OtherActivity(Activity),
    /// There are only so many tiles or choices.
    OutOfRange(usize),
    /// That tile's pair has been found.
    AlreadyMatched,
    /// The answer is longer than any could be.
    TooLong,
    /// There is no typed answer to overrule.
    NothingToOverrule,
    /// A new pair or a mark is still showing.
    NotAsking,
    /// The exercise has ended.
    Over,
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::OtherActivity(Activity::Match) => message!("exercise-refusal-match"),
            Self::OtherActivity(Activity::Quiz) => message!("exercise-refusal-quiz"),
            Self::OtherActivity(Activity::Spell) => message!("exercise-refusal-spell"),
            Self::OutOfRange(most) => message!("exercise-refusal-out-of-range", most),
            Self::AlreadyMatched => message!("exercise-refusal-matched"),
            Self::TooLong => message!("exercise-refusal-too-long", most = LONGEST_ANSWER),
            Self::NothingToOverrule => message!("exercise-refusal-overrule"),
            Self::NotAsking => message!("exercise-refusal-not-asking"),
            Self::Over => message!("exercise-refusal-over"),
        }
    }
}
