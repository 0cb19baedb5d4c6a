//! The ways of asking, and what an answer says about the learner.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::GameKind;
use crate::deck::Side;
use crate::marking::Mark;
use crate::words::Choice;

/// A way of asking for the other side of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    /// Pairing up tiles that are all face up.
    Match,
    /// Picking one of up to four choices.
    Quiz,
    /// Typing it.
    Spell,
}

impl Activity {
    /// The game that asks only in this way.
    pub fn game(self) -> GameKind {
        match self {
            Self::Match => GameKind::Match,
            Self::Quiz => GameKind::Quiz,
            Self::Spell => GameKind::Spell,
        }
    }
}

impl Choice for Activity {
    const ALL: &'static [Self] = &[Self::Match, Self::Quiz, Self::Spell];

    fn name(self) -> &'static str {
        self.game().name()
    }
}

/// Which side of the pairs is shown. The other is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    /// The first.
    #[default]
    A,
    /// The second.
    B,
    /// Either.
    Both,
}

impl Ask {
    /// The sides that may be shown.
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::A => &[Side::First],
            Self::B => &[Side::Second],
            Self::Both => &Side::BOTH,
        }
    }
}

impl Choice for Ask {
    const ALL: &'static [Self] = &[Self::A, Self::B, Self::Both];

    fn name(self) -> &'static str {
        match self {
            Self::A => "a",
            Self::B => "b",
            Self::Both => "both",
        }
    }
}

/// Names a pair in one direction, whatever deck and row it is in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct QuestionId(#[serde(with = "crate::hex")] pub u64);

/// One answer, as a game reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// What was asked.
    pub question: QuestionId,
    /// How it was asked.
    pub activity: Activity,
    /// How it went.
    pub mark: Mark,
    /// What was typed or chosen in place of the right answer, if anything was.
    pub mistaken_for: Option<String>,
    /// Whether it is "I was right", and so takes the place of the last answer to the question.
    pub overrules: bool,
}
