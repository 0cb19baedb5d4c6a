//! The walls and tunnels of a maze, and how far apart its cells are.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::pacman::Direction;
use crate::{Position, Size};

/// A cell of a maze, counted row by row from 0. The solver holds many, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot(u8);

impl Spot {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// What is on one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Wall,
    Passage(Spot),
    /// It leads to the far side of the maze, and only Pac-Man takes it.
    Tunnel(Spot),
}

impl Side {
    pub(super) fn for_pacman(self) -> Option<Spot> {
        if let Self::Passage(spot) | Self::Tunnel(spot) = self { Some(spot) } else { None }
    }

    pub(super) fn for_ghosts(self) -> Option<Spot> {
        if let Self::Passage(spot) = self { Some(spot) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Walls {
    pub(super) size: Size,
    /// By cell, and then by direction.
    sides: Vec<[Side; 4]>,
}

impl Walls {
    /// The most rows, and the most columns. It keeps every [`Spot`] and distance within a byte.
    pub(super) const LONGEST_SIDE: u16 = 11;

    /// A wall on every side of every cell.
    pub(super) fn closed(size: Size) -> Self {
        Self { size, sides: vec![[Side::Wall; 4]; size.cells()] }
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        (0..=u8::MAX).take(self.sides.len()).map(Spot)
    }

    pub(super) fn spot(&self, position: Position) -> Option<Spot> {
        self.size.index(position)?.try_into().ok().map(Spot)
    }

    pub(super) fn position(&self, Spot(index): Spot) -> Position {
        let (index, columns) = (u16::from(index), self.size.columns);
        Position { row: index / columns + 1, column: index % columns + 1 }
    }

    pub(super) fn side(&self, spot: Spot, direction: Direction) -> Side {
        self.sides[spot.index()][direction as usize]
    }

    /// The next cell this way, if the maze goes on.
    pub(super) fn neighbour(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        self.spot(direction.ahead_of(self.position(spot)))
    }

    /// Takes a wall away, from both of its sides. At the edge that makes a tunnel.
    pub(super) fn open(&mut self, spot: Spot, direction: Direction) {
        let back = direction.reversed();
        let (other, side): (Spot, fn(Spot) -> Side) = match self.neighbour(spot, direction) {
            Some(next) => (next, Side::Passage),
            None => (self.last_towards(spot, back), Side::Tunnel),
        };
        self.sides[spot.index()][direction as usize] = side(other);
        self.sides[other.index()][back as usize] = side(spot);
    }

    fn last_towards(&self, mut spot: Spot, direction: Direction) -> Spot {
        while let Some(next) = self.neighbour(spot, direction) {
            spot = next;
        }
        spot
    }

    /// The steps between every two cells, for somebody who can go `through` some sides.
    pub(super) fn distances(&self, through: fn(Side) -> Option<Spot>) -> Distances {
        let from = |start: Spot| {
            let mut steps = vec![Distances::UNREACHABLE; self.sides.len()];
            steps[start.index()] = 0;
            let mut queue = VecDeque::from([start]);
            while let Some(spot) = queue.pop_front() {
                for next in self.sides[spot.index()].into_iter().filter_map(through) {
                    if steps[next.index()] == Distances::UNREACHABLE {
                        steps[next.index()] = steps[spot.index()] + 1;
                        queue.push_back(next);
                    }
                }
            }
            steps
        };
        Distances(self.spots().map(from).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Distances(Vec<Vec<u8>>);

impl Distances {
    pub(super) const UNREACHABLE: u8 = u8::MAX;

    pub(super) fn between(&self, a: Spot, b: Spot) -> u8 {
        self.0[a.index()][b.index()]
    }
}
