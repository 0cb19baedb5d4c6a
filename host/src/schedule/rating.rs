//! Rates the answers to one question, and has FSRS-6 say when to ask it again.

use std::sync::LazyLock;

use fsrs::{FSRS, MemoryState};
use hashbrown::HashMap;
use parlour_core::learning::{Activity, Recall};
use parlour_core::marking::Mark;
use serde::Serialize;

use super::Answer;

/// The chance of remembering at which a question falls due.
const RETENTION: f32 = 0.9;
const LONGEST_INTERVAL: f32 = 36_500.0;

/// With its default parameters.
static SCHEDULER: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// What FSRS is told of an answer. Its fourth rating, Easy, is never given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rating {
    /// It was wrong.
    Again,
    /// It was a slip.
    Hard,
    /// It was right.
    Good,
}

/// The first answer of each day in a question's `history`, which is in order, with its rating.
/// Repeats within a day would inflate the intervals.
pub fn ratings(history: &[Answer]) -> Vec<(&Answer, Rating)> {
    let mut rated = as_overruled(history);
    // A new pair is matched moments after it is shown, so the question that follows says more.
    if let [(first, Mark::Right), (second, _), ..] = rated[..]
        && first.evidence.activity == Activity::Match
        && (first.game, first.day) == (second.game, second.day)
    {
        rated.remove(0);
    }
    rated.dedup_by_key(|(answer, _)| answer.day);
    let rate = |mark| match mark {
        Mark::Right => Rating::Good,
        Mark::Slip => Rating::Hard,
        Mark::Wrong => Rating::Again,
    };
    rated.into_iter().map(|(answer, mark)| (answer, rate(mark))).collect()
}

/// The answers of a `history`, each with the mark that it counts for. "I was right" is no answer
/// itself, and puts right the last one before it in the same game.
pub(crate) fn as_overruled(history: &[Answer]) -> Vec<(&Answer, Mark)> {
    let mut marked: Vec<(&Answer, Mark)> = Vec::new();
    let mut last_of_game = HashMap::new();
    for answer in history {
        if !answer.evidence.overrules {
            last_of_game.insert(answer.game.0, marked.len());
            marked.push((answer, answer.evidence.mark));
        } else if let Some(&last) = last_of_game.get(&answer.game.0) {
            marked[last].1 = Mark::Right;
        }
    }
    marked
}

/// What a question's `history`, which is in order, adds up to.
#[expect(clippy::cast_possible_truncation, reason = "an interval is at most a hundred years")]
pub fn recall_of(history: &[Answer]) -> Option<Recall> {
    let mut recall: Option<Recall> = None;
    for (&Answer { day, .. }, rating) in ratings(history) {
        let before = recall
            .map(|Recall { stability, difficulty, .. }| MemoryState { stability, difficulty });
        let elapsed = recall.map_or(0, |recall| day.since(recall.last).unsigned_abs());
        let states = SCHEDULER.next_states(before, RETENTION, elapsed).ok()?;
        let next = match rating {
            Rating::Again => states.again,
            Rating::Hard => states.hard,
            Rating::Good => states.good,
        };
        recall = Some(Recall {
            stability: next.memory.stability,
            difficulty: next.memory.difficulty,
            first: recall.map_or(day, |recall| recall.first),
            last: day,
            due: day.plus(next.interval.round().clamp(1.0, LONGEST_INTERVAL) as i32),
            misses: recall.map_or(0, |recall| recall.misses) + u32::from(rating != Rating::Good),
        });
    }
    recall
}
