//! The log of answers, and the schedule that is worked out from it.

mod answer;
mod batch;
mod calendar;
mod learner;
mod rating;

pub use answer::Answer;
pub use batch::Batch;
pub use calendar::{Calendar, date_of};
pub use learner::Learner;
pub(crate) use rating::as_overruled;
pub use rating::{Rating, ratings, recall_of};
