//! What the player of a drill sees happen.

use serde::Serialize;

use crate::blackjack::{Command, Correction};
use crate::marking::Mark;

/// Something that the player saw.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// An answer was given.
    Answered {
        /// How it went.
        mark: Mark,
        /// What the chart says.
        answer: Command,
    },
    /// That answer was wrong.
    Corrected(Correction),
    /// The last hand is done.
    Finished {
        /// How many there were.
        hands: usize,
        /// How many of them were played by the chart.
        right: usize,
    },
}
