//! The hands that a drill has missed.

use alloc::vec::Vec;

use serde::Serialize;

use super::{Drill, Event, Marked, View};
use crate::words::Message;
use crate::{Coach, NoHint, Replay, message};

/// A drill as far as it has gone.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// How many hands were answered.
    pub hands: usize,
    /// Those that were wrong, the costliest first.
    pub mistakes: Vec<Marked>,
}

impl Review {
    /// The rules that the mistakes broke, each once.
    pub fn reminders(&self) -> Vec<Message> {
        let mut reminders = Vec::new();
        for correction in self.mistakes.iter().filter_map(|mistake| mistake.correction) {
            if !reminders.contains(&correction.reminder()) {
                reminders.push(correction.reminder());
            }
        }
        reminders
    }
}

impl Coach for Drill {
    type Hint = ();
    type Review = Review;

    /// Each hand has been marked already.
    const REVIEWS_EARLY: bool = true;

    fn check_hint(_: &View) -> Result<(), NoHint> {
        Err(NoHint::Drill)
    }

    fn hint(_: &View, _: Option<&()>) -> Result<(), NoHint> {
        Err(NoHint::Drill)
    }

    fn review(mut replay: Replay<Self>) -> Review {
        let mut mistakes: Vec<Marked> = Vec::new();
        while let Some(events) = replay.advance() {
            if matches!(events, [.., Event::Corrected(_)]) {
                mistakes.extend(replay.view().marked);
            }
        }
        let cost = |mistake: &Marked| mistake.correction.map_or(0.0, |correction| correction.cost);
        mistakes.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        Review { hands: replay.view().answered(), mistakes }
    }

    fn verdict(review: &Review) -> Message {
        match review.mistakes.len() {
            0 => message!("drill-verdict-perfect"),
            missed => message!("drill-verdict-missed", missed),
        }
    }
}
