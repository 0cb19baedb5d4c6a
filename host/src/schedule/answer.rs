//! One entry of the log.

use jiff::Timestamp;
use parlour_core::GameId;
use parlour_core::learning::{Day, Evidence};

use super::calendar::day_of;

/// An answer that somebody has given. It is never changed or taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What was asked, and how it went.
    pub evidence: Evidence,
    /// When, to the millisecond.
    pub time: Timestamp,
    /// The day that it counts for. It is stored, since the learner may be in another zone later.
    pub day: Day,
    /// The game or the session that it was given in.
    pub game: GameId,
    /// How many answers its question had before, which keeps the order of a day's answers.
    pub turn: u32,
}

impl Answer {
    /// An answer that is given at this `time`, and is the first to its question.
    pub fn new(evidence: Evidence, time: Timestamp, game: GameId) -> Self {
        let time = Timestamp::from_millisecond(time.as_millisecond()).unwrap_or(time);
        Self { evidence, time, day: day_of(time), game, turn: 0 }
    }

    /// This answer as the next of a question's `history`. It counts for no earlier day than those
    /// before it, or a clock that was set back would rewrite the past.
    #[must_use]
    pub fn following(self, history: &[Self]) -> Self {
        let day = history.last().map_or(self.day, |last| last.day.max(self.day));
        Self { day, turn: history.len().try_into().unwrap_or(u32::MAX), ..self }
    }

    /// What tells it from every other answer to its question, and puts them in order.
    pub(crate) fn order(&self) -> (Day, u32, Timestamp, u64) {
        (self.day, self.turn, self.time, self.game.0)
    }
}
