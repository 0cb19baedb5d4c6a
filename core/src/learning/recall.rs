//! How well one question is remembered.

use serde::Serialize;

use crate::words::Choice;

/// A day on the learner's own calendar, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    /// How many days it is after an `earlier` one. It is negative if that is in fact later.
    pub fn since(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }

    /// The day that is so many `days` later.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

/// What the answers to one question add up to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recall {
    /// The days until the chance of remembering it has fallen to 90%.
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
    /// When it was first rated.
    pub first: Day,
    /// When it was last rated.
    pub last: Day,
    /// When to ask again.
    pub due: Day,
    /// On how many days its first answer was not right.
    pub misses: u32,
}

/// How far a pair has been learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// It has never been rated.
    New,
    /// It would not yet be remembered for a week.
    Learning,
    /// It would.
    Known,
}

impl Choice for Stage {
    const ALL: &'static [Self] = &[Self::New, Self::Learning, Self::Known];

    fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Learning => "learning",
            Self::Known => "known",
        }
    }
}

impl Recall {
    /// How far the question has been learned.
    pub fn stage(self) -> Stage {
        const A_WEEK: f32 = 7.0;
        if self.stability < A_WEEK { Stage::Learning } else { Stage::Known }
    }

    /// The higher it is, the likelier the question is to have been forgotten by `today`.
    pub(crate) fn urgency(self, today: Day) -> f64 {
        f64::from(today.since(self.last)) / f64::from(self.stability)
    }
}
