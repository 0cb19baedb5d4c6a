//! How well a maze was cleared.

use serde::Serialize;

use crate::message;
use crate::words::{Message, Worded};

/// From one to three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Stars(u8);

impl Stars {
    /// What par earns.
    pub const MOST: u8 = 3;

    /// For a maze that was cleared in so many `steps`.
    pub fn earned(steps: usize, par: usize) -> Self {
        Self(1 + u8::from(steps <= Self::most_steps_for_two(par)) + u8::from(steps <= par))
    }

    /// A quarter over par. A detour is at least two steps, so a short maze allows that much.
    pub fn most_steps_for_two(par: usize) -> usize {
        par + (par / 4).max(2)
    }

    /// How many there are.
    pub fn count(self) -> u8 {
        self.0
    }
}

impl Worded for Stars {
    fn message(&self) -> Message {
        message!("maze-stars", stars = self.0)
    }
}
