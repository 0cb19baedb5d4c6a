//! What the player of a maze sees happen.

use serde::Serialize;

use super::{Ghost, POWER_STEPS, Stars, View};
use crate::words::Message;
use crate::{Position, message};

/// Something that happened in the maze. The ghosts' steps were on show before they took them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// Pac-Man stepped to this cell.
    Moved(Position),
    /// He ate the cookie in this cell.
    Ate(Position),
    /// He ate the power pellet in this cell.
    AtePellet(Position),
    /// He ate a ghost, which is gone for good.
    AteGhost {
        /// Which.
        ghost: Ghost,
    },
    /// A ghost caught him.
    Caught {
        /// Which.
        ghost: Ghost,
    },
    /// The last step was taken back.
    Undone,
    /// Every step was.
    Retried,
    /// That was the last cookie.
    Finished {
        /// How many steps it took.
        steps: usize,
        /// What that earns.
        stars: Stars,
    },
}

impl Event {
    pub(super) fn sentence(self, view: &View) -> Option<Message> {
        Some(match self {
            Self::Moved(_) | Self::Ate(_) | Self::Undone | Self::Retried => return None,
            Self::AtePellet(_) => message!("maze-ate-pellet", steps = POWER_STEPS),
            Self::AteGhost { ghost } => message!("maze-ate-ghost", ghost),
            Self::Caught { .. } => return view.capture(),
            Self::Finished { steps, .. } => message!("maze-finished", steps),
        })
    }
}
