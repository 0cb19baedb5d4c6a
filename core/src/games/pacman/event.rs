//! What the player sees happen.

use serde::Serialize;

use super::Direction;
use crate::words::Message;
use crate::{Position, message};

/// Something that happened on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    /// Pac-Man turned.
    Turned {
        /// The way that he faces now.
        facing: Direction,
    },
    /// He stepped to this cell.
    Moved(Position),
    /// He walked into the edge, and stayed where he was.
    Bumped,
    /// He ate the cookie in this cell.
    Ate(Position),
    /// That was the last cookie.
    Finished {
        /// How many commands it took.
        commands: u32,
    },
}

impl Event {
    pub(super) fn sentence(self) -> Option<Message> {
        Some(match self {
            Self::Turned { .. } | Self::Moved(_) => return None,
            Self::Bumped => message!("pacman-bumped"),
            Self::Ate(_) => message!("pacman-ate"),
            Self::Finished { commands } => {
                message!("pacman-finished", commands)
            }
        })
    }
}
