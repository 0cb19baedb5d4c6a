//! What a teacher sets for one round.

use serde::{Deserialize, Serialize};

use crate::exercise::Plan;
use crate::learning::{Activity, Ask};
use crate::memory::Layout;
use crate::words::{Choice, Message, Worded};
use crate::{GameKind, message};

/// A game that a class can play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClassGame {
    /// Memory, each on their own board.
    #[default]
    Memory,
    /// A match.
    Match,
    /// A quiz.
    Quiz,
    /// A spelling test.
    Spell,
    /// Memory by turns, on boards that several pupils share.
    Shared,
}

impl ClassGame {
    /// The way that it asks. Memory asks nothing, so its misses say nothing about words.
    pub fn activity(self) -> Option<Activity> {
        match self {
            Self::Memory | Self::Shared => None,
            Self::Match => Some(Activity::Match),
            Self::Quiz => Some(Activity::Quiz),
            Self::Spell => Some(Activity::Spell),
        }
    }

    /// Whether it asks one pair at a time, and so has no board to fit on a phone.
    pub fn has_questions(self) -> bool {
        matches!(self, Self::Quiz | Self::Spell)
    }

    pub(super) fn fewest_pairs(self) -> usize {
        if self.has_questions() { 1 } else { 2 }
    }

    pub(super) fn usual_size(self) -> usize {
        match self {
            Self::Memory | Self::Shared => Layout::CLASSIC_PAIRS,
            Self::Match => Plan::USUAL_PAIRS,
            Self::Quiz | Self::Spell => Plan::USUAL_QUESTIONS,
        }
    }
}

impl Choice for ClassGame {
    const ALL: &'static [Self] =
        &[Self::Memory, Self::Match, Self::Quiz, Self::Spell, Self::Shared];

    fn name(self) -> &'static str {
        match self.activity() {
            Some(activity) => activity.name(),
            None if self == Self::Shared => "shared",
            None => GameKind::Memory.name(),
        }
    }
}

impl Worded for ClassGame {
    fn message(&self) -> Message {
        match self.activity() {
            Some(activity) => activity.game().title(),
            None if *self == Self::Shared => message!("shared-memory-title"),
            None => GameKind::Memory.title(),
        }
    }
}

/// A game, its size and its direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// The game.
    pub game: ClassGame,
    /// How many pairs it has, as far as there are that many. `None` is the usual number.
    pub pairs: Option<usize>,
    /// Which sides are shown.
    pub ask: Ask,
}

impl Assignment {
    /// The same as another `game`. A number of questions is no guide to the size of a board, or the
    /// other way round.
    #[must_use]
    pub fn with_game(self, game: ClassGame) -> Self {
        let pairs = self.pairs.filter(|_| game.has_questions() == self.game.has_questions());
        Self { game, pairs, ..self }
    }
}
