//! What the player of an exercise sees happen.

use alloc::string::String;

use serde::Serialize;

use super::View;
use crate::learning::Activity;
use crate::marking::Mark;
use crate::words::{Message, sentences};
use crate::{GameKind, gentle, message};

/// Something that the player saw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// A new pair has been shown.
    Introduced {
        /// The label of the side that will be shown.
        prompt: String,
        /// The label of the side that will be asked for.
        answer: String,
    },
    /// A tile was picked, to wait for its partner.
    Picked {
        /// Which, from 1.
        tile: usize,
        /// What it shows.
        label: String,
    },
    /// A tile that was picked was put down again.
    Unpicked {
        /// Which, from 1.
        tile: usize,
    },
    /// An answer was given.
    Answered {
        /// How it went.
        mark: Mark,
        /// The right one.
        answer: String,
    },
    /// The last typed answer now counts as right.
    Overruled,
    /// The last step is done.
    Finished {
        /// How many pairs were asked.
        pairs: usize,
        /// How many of them were answered wrongly.
        missed: usize,
    },
}

impl Event {
    pub(super) fn sentence(&self, view: &View) -> Option<Message> {
        Some(match self {
            Self::Introduced { .. } | Self::Picked { .. } | Self::Unpicked { .. } => return None,
            Self::Answered { mark: Mark::Wrong, .. } if view.terms.gentle => {
                gentle::encouragement()
            }
            // The pair is still on the board, for the player to find.
            Self::Answered { mark: Mark::Wrong, .. } if view.activity == Activity::Match => {
                message!("exercise-not-a-pair")
            }
            Self::Answered { mark, answer } => {
                let prompt = view.marked.as_ref().map_or("", |marked| marked.pair[0].label());
                let pair = if prompt == answer {
                    message!("quoted", text = answer)
                } else {
                    message!("exercise-pair", prompt, answer)
                };
                match mark {
                    Mark::Right => message!("exercise-right", pair),
                    Mark::Slip => message!("exercise-slip", pair),
                    Mark::Wrong => message!("exercise-wrong", pair),
                }
            }
            Self::Overruled => message!("exercise-overruled"),
            Self::Finished { .. } if view.terms.gentle => gentle::praise(),
            Self::Finished { pairs, missed } => {
                let count = message!("exercise-finished", pairs, right = pairs - missed);
                let time = view.elapsed.map(|time| {
                    message!("exercise-time", time = GameKind::Match.score_in_words(time.tenths()))
                });
                sentences([count].into_iter().chain(time))
            }
        })
    }
}
