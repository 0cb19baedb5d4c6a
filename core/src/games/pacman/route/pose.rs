//! How many commands it takes to get anywhere. With no walls, that is a formula.

use crate::Position;
use crate::pacman::{Direction, View};

/// Where Pac-Man is, and the way that he faces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pose {
    pub(super) position: Position,
    pub(super) facing: Direction,
}

/// The fewest turns, by the signs of the rows and columns to cross and the two facings.
const TURNS: [[[[u8; 4]; 4]; 3]; 3] = {
    const fn between(from: usize, to: usize) -> u8 {
        [0, 1, 2, 1][(to + 4 - from) % 4]
    }
    let mut turns = [[[[0; 4]; 4]; 3]; 3];
    let mut case = 0;
    while case < 3 * 3 * 4 * 4 {
        let (rows, columns, from, to) = (case / 48, case / 16 % 3, case / 4 % 4, case % 4);
        // Where there is nothing to cross, the way that he faces at first will do.
        let vertical = [Direction::Up as usize, from, Direction::Down as usize][rows];
        let across = [Direction::Left as usize, from, Direction::Right as usize][columns];
        let one_way = between(from, vertical) + between(vertical, across) + between(across, to);
        let other = between(from, across) + between(across, vertical) + between(vertical, to);
        turns[rows][columns][from][to] = if one_way < other { one_way } else { other };
        case += 1;
    }
    turns
};

impl Pose {
    pub(super) fn of(view: &View) -> Self {
        Self { position: view.position, facing: view.facing }
    }

    /// Every way to stand at `position`.
    pub(super) fn all_at(position: Position) -> [Self; 4] {
        Direction::ALL.map(|facing| Self { position, facing })
    }

    /// The way back is as long as the way there, if both ends face about.
    pub(super) fn about(self) -> Self {
        Self { facing: self.facing.turned_right().turned_right(), ..self }
    }

    /// The fewest commands from here to `other`.
    pub(super) fn distance_to(self, other: Self) -> i32 {
        let (from, to) = (self.position, other.position);
        let sign = |from: u16, to: u16| usize::from(to >= from) + usize::from(to > from);
        let turns = &TURNS[sign(from.row, to.row)][sign(from.column, to.column)];
        i32::from(from.steps_to(to)) + i32::from(turns[self.facing as usize][other.facing as usize])
    }
}
