//! The dealt opening of an exercise: its questions, and the steps that ask them.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::LONGEST_ANSWER;
use crate::deck::{Face, Showings, Side};
use crate::learning::{Activity, Ask, QuestionId};
use crate::marking::{Accents, Key};
use crate::message;
use crate::words::{Message, Worded};

/// How many pairs a match may have.
pub const MATCH_PAIRS: RangeInclusive<usize> = 2..=50;
/// How many questions an exercise may have.
pub const MOST_QUESTIONS: usize = 1000;
/// How many choices a quiz may have.
pub(super) const MOST_CHOICES: usize = 4;

/// How an exercise is played, whatever its questions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    /// The way that it asks. `None` is a session of learning, whose steps may each ask in any way.
    pub activity: Option<Activity>,
    /// Which sides are shown.
    pub ask: Ask,
    /// How typed answers are marked.
    pub accents: Accents,
    /// What the two sides show.
    pub show: Showings,
    /// Whether a match is played against a stopwatch.
    pub stopwatch: bool,
    /// Whether it is [gentle](crate::gentle) play.
    pub gentle: bool,
    /// Whether its pairs were chosen for practice.
    pub practice: bool,
}

/// A pair in one direction, with what it takes to ask it in any way.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    #[serde(default)]
    pub(super) id: QuestionId,
    /// The side of its pair that the prompt is.
    pub(super) ask: Side,
    pub(super) prompt: Face,
    pub(super) answer: Face,
    /// The wrong choices of a quiz.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) decoys: Vec<Face>,
    /// How many of those come before the answer.
    #[serde(default)]
    pub(super) slot: usize,
    /// What is right besides the answer's own label. It can be long, and a class has a copy for each pupil.
    #[serde(default)]
    pub(super) key: Arc<Key>,
}

/// One thing to do. Each number is the place of a question in the setup.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Step {
    /// To look at a new pair.
    Meet(usize),
    /// The questions in the order of their prompts, and in that of their answers.
    Match([Vec<usize>; 2]),
    Quiz(usize),
    Spell(usize),
}

impl Step {
    /// The questions that it wants an answer to.
    pub(super) fn asked(&self) -> &[usize] {
        match self {
            Self::Meet(_) => &[],
            Self::Match([prompts, _]) => prompts,
            Self::Quiz(question) | Self::Spell(question) => core::slice::from_ref(question),
        }
    }
}

pub(super) fn is_short_enough_to_type(answer: &str) -> bool {
    answer.chars().count() <= LONGEST_ANSWER
}

/// The questions and the steps. It is unchecked until an exercise starts from it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub(super) deck: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) learner: String,
    pub(super) terms: Terms,
    /// The special letters of each side of the whole deck.
    #[serde(default)]
    pub(super) letters: [String; 2],
    pub(super) questions: Vec<Question>,
    pub(super) steps: Vec<Step>,
    /// Whether a session leaves pairs that another could ask today. A session is never saved.
    #[serde(skip)]
    pub(super) leaves_more: bool,
}

/// Why a setup is not an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// It has no steps, or too many questions.
    Size,
    /// This step, counted from 1, cannot be played.
    Step(usize),
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::Size => message!("exercise-setup-size", most = MOST_QUESTIONS),
            Self::Step(number) => message!("exercise-setup-step", number),
        }
    }
}

impl Setup {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        /// A new pair is met, matched and chosen.
        const MOST_STEPS: usize = 3 * MOST_QUESTIONS;
        // Only a session can have nothing to do.
        let is_empty = self.steps.is_empty() && self.terms.activity.is_some();
        if is_empty || self.questions.len() > MOST_QUESTIONS || self.steps.len() > MOST_STEPS {
            return Err(SetupError::Size);
        }
        match self.steps.iter().position(|step| !self.can_play(step)) {
            Some(index) => Err(SetupError::Step(index + 1)),
            None => Ok(()),
        }
    }

    fn can_play(&self, step: &Step) -> bool {
        match step {
            Step::Meet(question) => *question < self.questions.len(),
            Step::Spell(question) => self
                .questions
                .get(*question)
                .is_some_and(|question| is_short_enough_to_type(question.answer.label())),
            Step::Quiz(question) => self.questions.get(*question).is_some_and(|question| {
                (1..MOST_CHOICES).contains(&question.decoys.len())
                    && question.slot <= question.decoys.len()
            }),
            Step::Match(columns) => {
                let [mut prompts, mut answers] = columns.clone();
                prompts.sort_unstable();
                answers.sort_unstable();
                prompts.dedup();
                prompts == answers
                    && MATCH_PAIRS.contains(&columns[0].len())
                    && prompts.len() == columns[0].len()
                    && prompts.iter().all(|&question| question < self.questions.len())
            }
        }
    }
}
