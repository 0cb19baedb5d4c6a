//! What goes into a room's journal. These types are a stored format.

use std::net::SocketAddr;
use std::sync::Arc;

use jiff::Timestamp;
use parlour_core::class::{Assignment, ClassGame, Deal, Stock};
use parlour_core::words::Message;
use parlour_core::{Rng, Seed, message};
use parlour_host::words::Locale;
use serde::{Deserialize, Serialize};

use super::roll::PupilId;
use crate::secrets::Secret;

/// How a room began, with its secrets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    pub(crate) opened: Timestamp,
    pub(crate) secret: Secret,
    /// What its deals and its nicknames are drawn from.
    pub(crate) seed: Seed,
    /// Where it listens.
    pub(crate) socket: SocketAddr,
    pub(crate) stock: Stock,
    /// Whether some words are only to be heard, and this computer has no voice for them. A pupil's
    /// device could say them only if it were sent the answer.
    pub(crate) lacks_a_voice: bool,
    pub(crate) settings: Settings,
    /// The teacher's language. Nicknames are in it, and so is a page whose browser prefers none of Parlour's.
    #[serde(default)]
    pub(crate) locale: Locale,
}

impl Opening {
    /// Where the room last listened, given the `records` that follow this.
    pub(crate) fn socket_after(&self, records: &[Record]) -> SocketAddr {
        let moved_to = |record: &Record| {
            if let Change::Listening(socket) = record.0 { Some(socket) } else { None }
        };
        records.iter().rev().find_map(moved_to).unwrap_or(self.socket)
    }
    /// Deals an `assignment` from the stock.
    pub(crate) fn deal(&self, assignment: Assignment, rng: &mut Rng) -> Result<Deal, Message> {
        if self.lacks_a_voice && assignment.game.activity().is_some() {
            return Err(message!("room-no-voice"));
        }
        self.stock.deal(assignment, rng)
    }
}

/// What the teacher can change at any time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// What the next round is to be.
    pub next: Assignment,
    /// Whether newcomers are turned away.
    pub locked: bool,
    /// Whether pupils go by generated names everywhere but in the results.
    pub nicknames: bool,
    /// Whether the best five are on show.
    pub leader_board: bool,
}

/// One change to a room, as its journal has it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Record(pub(crate) Change);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    /// The pupil gets the next id.
    Joined {
        name: String,
        nickname: String,
    },
    Removed(PupilId),
    Set(Settings),
    /// The `pupils` are those who were there. Each board's shuffle comes of the `seed`.
    Started {
        game: ClassGame,
        deal: Arc<Deal>,
        seed: Seed,
        pupils: Vec<PupilId>,
    },
    /// A latecomer has been given a board, or a seat at one.
    Seated(PupilId),
    Moved(PupilId, String),
    Passed(PupilId),
    Ended,
    /// The room has been taken up at another address or port.
    Listening(SocketAddr),
}
