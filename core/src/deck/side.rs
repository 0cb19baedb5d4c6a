//! The two sides of a pair.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{Choice, Message, Worded};

/// One of the two sides of a pair. Commands and JSON call them `a` and `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The question, or the word.
    #[serde(rename = "a")]
    First,
    /// The answer, or the meaning.
    #[serde(rename = "b")]
    Second,
}

impl Side {
    /// In the order that a pair has them.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The side that is not this one.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// A `pair` with this side first.
    pub fn leading<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        match self {
            Self::First => [first, second],
            Self::Second => [second, first],
        }
    }
}

impl Choice for Side {
    const ALL: &'static [Self] = &Self::BOTH;

    fn name(self) -> &'static str {
        match self {
            Self::First => "a",
            Self::Second => "b",
        }
    }
}

impl Worded for Side {
    fn message(&self) -> Message {
        match self {
            Self::First => message!("side-first"),
            Self::Second => message!("side-second"),
        }
    }
}
