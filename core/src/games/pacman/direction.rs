//! The way that Pac-Man faces.

use serde::Serialize;

use super::Command;
use crate::words::{Choice, Message, Worded};
use crate::{Position, message};

/// A way to face, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards row 1.
    Up,
    /// Away from column 1.
    Right,
    /// Away from row 1.
    Down,
    /// Towards column 1.
    Left,
}

impl Direction {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// A quarter turn anticlockwise.
    #[must_use]
    pub fn turned_left(self) -> Self {
        self.reversed().turned_right()
    }

    /// Half a turn.
    #[must_use]
    pub fn reversed(self) -> Self {
        self.turned_right().turned_right()
    }

    /// The fewest commands that take him one step `towards` a side, from facing this way.
    pub fn commands_to_step(self, towards: Self) -> &'static [Command] {
        match towards {
            _ if towards == self => &[Command::Move],
            _ if towards == self.turned_left() => &[Command::Left, Command::Move],
            _ if towards == self.turned_right() => &[Command::Right, Command::Move],
            _ => &[Command::Left, Command::Left, Command::Move],
        }
    }

    /// Pac-Man with his mouth open this way.
    pub fn mouth(self) -> char {
        match self {
            Self::Up => 'V',
            Self::Right => '<',
            Self::Down => '^',
            Self::Left => '>',
        }
    }

    /// The next position this way from one on a grid. It may be off the grid.
    pub fn ahead_of(self, Position { row, column }: Position) -> Position {
        match self {
            Self::Up => Position { row: row - 1, column },
            Self::Right => Position { row, column: column + 1 },
            Self::Down => Position { row: row + 1, column },
            Self::Left => Position { row, column: column - 1 },
        }
    }
}

impl Choice for Direction {
    const ALL: &'static [Self] = &Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

impl Worded for Direction {
    fn message(&self) -> Message {
        match self {
            Self::Up => message!("pacman-facing-up"),
            Self::Right => message!("pacman-facing-right"),
            Self::Down => message!("pacman-facing-down"),
            Self::Left => message!("pacman-facing-left"),
        }
    }
}
