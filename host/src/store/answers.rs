//! The interface to the log of answers.

use std::collections::HashMap;

use parlour_core::learning::{QuestionId, Recall};

use crate::StoreError;
use crate::schedule::{Answer, Batch, Learner};

/// Somewhere to keep what learners have answered. It is only ever added to.
pub trait Answers: Send + Sync {
    /// Adds those of a `batch` that are not there yet, all or none.
    fn add(&self, batch: &Batch) -> Result<(), StoreError>;

    /// Everybody who has answered anything, with the names of the decks that they have learned from.
    fn learners(&self) -> Result<Vec<(Learner, Vec<String>)>, StoreError>;

    /// How each question that a `learner` has answered stands.
    fn recalls(&self, learner: &Learner) -> Result<HashMap<QuestionId, Recall>, StoreError>;

    /// Calls `visit` with the answers to each of some `questions` in turn, in their order.
    fn histories(
        &self,
        learner: &Learner,
        questions: &[QuestionId],
        visit: &mut dyn FnMut(&[Answer]),
    ) -> Result<(), StoreError>;
}
