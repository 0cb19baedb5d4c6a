//! The four ghosts, and the rule that each one moves by.

use serde::Serialize;

use super::walls::{Distances, Spot, Walls};
use crate::message;
use crate::pacman::Direction;
use crate::words::{Message, Worded};

/// A ghost. A maze has at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ghost {
    /// Goes straight on, and turns back at a wall.
    Pacer,
    /// Keeps the wall on its right.
    Rover,
    /// Takes the shortest way to Pac-Man.
    Hunter,
    /// Repeats Pac-Man's last step, unless a wall is in the way.
    Echo,
}

/// Where a ghost is, and what it remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Haunt {
    pub(super) spot: Spot,
    /// The way that it last went or, for Echo, that Pac-Man did. Hunter needs none.
    pub(super) heading: Option<Direction>,
}

impl Ghost {
    /// All of them, in the order that the levels bring them in.
    pub const ALL: [Self; 4] = [Self::Pacer, Self::Rover, Self::Hunter, Self::Echo];

    /// What stands for it in a picture.
    pub fn letter(self) -> char {
        match self {
            Self::Pacer => 'P',
            Self::Rover => 'R',
            Self::Hunter => 'H',
            Self::Echo => 'E',
        }
    }

    /// How it moves, as a sentence that starts with its name.
    pub fn rule(self) -> Message {
        match self {
            Self::Pacer => message!("maze-pacer-rule"),
            Self::Rover => message!("maze-rover-rule"),
            Self::Hunter => message!("maze-hunter-rule"),
            Self::Echo => message!("maze-echo-rule"),
        }
    }

    /// The way that it will go from its `haunt`, or `None` if it will stay. That never depends on
    /// the step that Pac-Man is about to take, so it can be shown beforehand.
    pub(super) fn next_step(
        self,
        Haunt { spot, heading }: Haunt,
        pacman: Spot,
        walls: &Walls,
        distances: &Distances,
    ) -> Option<Direction> {
        let beyond = |way| walls.side(spot, way).for_ghosts();
        let first_open =
            |ways: &[Direction]| ways.iter().copied().find(|&way| beyond(way).is_some());
        match self {
            Self::Pacer => first_open(&[heading?, heading?.reversed()]),
            Self::Rover => {
                let ahead = heading?;
                first_open(&[ahead.turned_right(), ahead, ahead.turned_left(), ahead.reversed()])
            }
            Self::Hunter => {
                let is_nearer =
                    |next| distances.between(pacman, next) < distances.between(pacman, spot);
                Direction::ALL.into_iter().find(|&way| beyond(way).is_some_and(is_nearer))
            }
            Self::Echo => first_open(&[heading?]),
        }
    }
}

impl Worded for Ghost {
    fn message(&self) -> Message {
        match self {
            Self::Pacer => message!("maze-pacer"),
            Self::Rover => message!("maze-rover"),
            Self::Hunter => message!("maze-hunter"),
            Self::Echo => message!("maze-echo"),
        }
    }
}
