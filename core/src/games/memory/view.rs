//! What everybody at the table can see.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::labels::label;
use super::{Half, Layout};
use crate::{Names, Position, Seat};

/// The board and the scores. It is built from what has been shown, and never holds anything else.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "T: AsRef<str>")]
#[non_exhaustive]
pub struct View<T> {
    /// The name of the deck.
    pub deck: String,
    /// Whether some of the pairs were chosen for practice.
    #[serde(skip)]
    pub is_practice: bool,
    /// Whether it is [gentle](crate::gentle) play.
    #[serde(skip)]
    pub is_gentle: bool,
    /// The shape of the board.
    #[serde(flatten)]
    pub layout: Layout,
    /// The players.
    pub names: Names,
    /// The pairs that each seat has found.
    pub scores: Vec<u16>,
    /// The turns that all seats have taken, at two flips each.
    pub guesses: u32,
    /// Whose turn it is. A miss passes it on once the tiles have turned back.
    pub turn: Seat,
    /// How far that turn has got.
    #[serde(skip)]
    pub phase: Phase,
    /// Every tile, row by row.
    pub tiles: Vec<Shown<T>>,
}

/// How far a turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No tile has been turned.
    FirstFlip,
    /// The tile at this position has been turned.
    SecondFlip(Position),
    /// These two tiles are up and are not a pair.
    Missed([Position; 2]),
    /// Every pair has been found.
    Over,
}

/// A tile as it appears on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "state", content = "label", rename_all = "lowercase", bound = "T: AsRef<str>")]
pub enum Shown<T> {
    /// Face down.
    Down,
    /// Turned up in this turn.
    Up(#[serde(serialize_with = "label")] T),
    /// Part of a pair that has been found.
    Matched(#[serde(serialize_with = "label")] T),
}

/// A way of drawing a board. [`View::draw`] calls it once for each tile, row by row.
pub trait Visualisation<T> {
    /// Draws the back of a tile.
    fn face_down(&mut self, position: Position);
    /// Draws a tile that was turned up in this turn.
    fn face_up(&mut self, position: Position, face: &T);
    /// Draws a tile whose pair has been found.
    fn matched(&mut self, position: Position, face: &T);
}

impl<T> View<T> {
    /// Draws the board.
    pub fn draw(&self, visualisation: &mut impl Visualisation<T>) {
        for (position, tile) in self.layout.positions().zip(&self.tiles) {
            match tile {
                Shown::Down => visualisation.face_down(position),
                Shown::Up(face) => visualisation.face_up(position, face),
                Shown::Matched(face) => visualisation.matched(position, face),
            }
        }
    }

    /// The positions of the tiles that are face down.
    pub fn face_down(&self) -> impl Iterator<Item = Position> {
        let tiles = self.layout.positions().zip(&self.tiles);
        tiles.filter_map(|(position, tile)| matches!(tile, Shown::Down).then_some(position))
    }

    /// The half that the next tile has to come from, if it has to.
    pub fn half_to_turn(&self) -> Option<Half> {
        let Phase::SecondFlip(first) = self.phase else { return None };
        self.layout.half_of(first).map(Half::other)
    }

    /// Whether `position` is in a part of the board that the next tile may come from.
    pub fn is_open_to(&self, position: Position) -> bool {
        self.half_to_turn().is_none_or(|half| self.layout.half_of(position) == Some(half))
    }

    /// How many pairs have been found.
    pub fn pairs_found(&self) -> u16 {
        self.scores.iter().sum()
    }

    /// Whose turn it will be after a miss.
    pub fn next_seat(&self) -> Seat {
        Seat((self.turn.0 + 1) % self.scores.len())
    }

    /// The seats with the most pairs.
    pub fn leaders(&self) -> Vec<Seat> {
        Seat::leaders(&self.scores)
    }
}
