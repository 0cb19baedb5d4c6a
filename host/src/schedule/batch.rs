//! Some answers as a file, which is how the page keeps them and a backup carries them.

use jiff::Timestamp;
use parlour_core::GameId;
use parlour_core::learning::{Activity, Day, Evidence, QuestionId};
use parlour_core::marking::Mark;
use serde::{Deserialize, Serialize};

use super::{Answer, Learner};
use crate::persist::Format;
use crate::{JsonFault, JsonText};

/// Some answers of one learner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// Whose they are.
    pub learner: Learner,
    /// The names of the decks that they are learning. An answer itself belongs to no deck.
    pub decks: Vec<String>,
    /// The answers, in any order.
    pub answers: Vec<Answer>,
}

#[derive(Serialize, Deserialize)]
struct StoredBatch {
    format: u64,
    learner: Learner,
    decks: Vec<String>,
    answers: Vec<StoredAnswer>,
}

/// A row, since there may be a million: the question, the time in milliseconds, the day, the game,
/// the turn, the activity, the mark, whether it overrules, and what it was mistaken for.
#[derive(Serialize, Deserialize)]
struct StoredAnswer(QuestionId, i64, i32, GameId, u32, Activity, Mark, bool, Option<String>);

impl Batch {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let row = |Answer { evidence, time, day, game, turn }: &Answer| {
            let Evidence { question, activity, mark, overrules, mistaken_for } = evidence.clone();
            let time = time.as_millisecond();
            StoredAnswer(
                question,
                time,
                day.0,
                *game,
                *turn,
                activity,
                mark,
                overrules,
                mistaken_for,
            )
        };
        let stored = StoredBatch {
            format: Format::Answers.newest(),
            learner: self.learner.clone(),
            decks: self.decks.clone(),
            answers: self.answers.iter().map(row).collect(),
        };
        serde_json::to_vec(&stored).expect("answers are plain data")
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, JsonFault> {
        let StoredBatch { learner, decks, answers, .. } =
            JsonText::open(bytes, Format::Answers)?.parse()?;
        let answer = |row: StoredAnswer| {
            let StoredAnswer(
                question,
                time,
                day,
                game,
                turn,
                activity,
                mark,
                overrules,
                mistaken_for,
            ) = row;
            let evidence = Evidence { question, activity, mark, mistaken_for, overrules };
            let time = Timestamp::from_millisecond(time).unwrap_or_default();
            Answer { evidence, time, day: Day(day), game, turn }
        };
        Ok(Self { learner, decks, answers: answers.into_iter().map(answer).collect() })
    }
}
