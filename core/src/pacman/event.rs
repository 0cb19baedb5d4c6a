//! What the player sees happen.

use alloc::format;
use alloc::string::String;

use serde::Serialize;

use super::Direction;
use crate::Position;
use crate::words::count;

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
    pub(super) fn sentence(self) -> Option<String> {
        Some(match self {
            Self::Turned { .. } | Self::Moved(_) => return None,
            Self::Bumped => "Pac-Man bumped into the edge and stayed put.".into(),
            Self::Ate(_) => "Pac-Man ate a cookie!".into(),
            Self::Finished { commands } => {
                format!("The grid is clear, in {}.", count(commands, "command", "commands"))
            }
        })
    }
}
