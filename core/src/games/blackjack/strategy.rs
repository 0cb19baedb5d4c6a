//! The ways in which a computer can play.

use serde::{Deserialize, Serialize};

/// How a computer plays blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// By the [`Chart`](super::Chart) for its table.
    Chart,
}
