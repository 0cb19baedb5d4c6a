//! The grid and the statistics.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::Direction;
use crate::words::{Decimal, Message};
use crate::{Position, Size, message};

/// The whole state of a game, since Pac-Man has no secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The size of the grid.
    pub size: Size,
    /// Every cell, row by row.
    pub cells: Vec<Cell>,
    /// Where Pac-Man is.
    pub position: Position,
    /// The way that he faces.
    pub facing: Direction,
    /// The turns and moves so far.
    pub commands: u32,
    /// The moves among them, those into the edge included.
    pub moves: u32,
    /// The cookies that he has eaten.
    pub cookies_eaten: usize,
    /// The cookies that he has not.
    pub cookies_left: usize,
}

/// One cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Empty, and not yet visited.
    Unvisited,
    /// It has a cookie.
    Cookie,
    /// Pac-Man is or has been there.
    Visited,
}

impl Cell {
    /// How it is written when Pac-Man is elsewhere.
    pub fn symbol(self) -> char {
        match self {
            Self::Unvisited => '.',
            Self::Cookie => 'O',
            Self::Visited => ' ',
        }
    }
}

impl View {
    /// The grid as text: one string for each row, one symbol for each cell.
    pub fn grid(&self) -> Vec<String> {
        let mut symbols = self.size.positions().zip(&self.cells).map(|(position, cell)| {
            if position == self.position { self.facing.mouth() } else { cell.symbol() }
        });
        let columns = self.size.columns.into();
        (0..self.size.rows).map(|_| symbols.by_ref().take(columns).collect()).collect()
    }

    /// Where the cookies that are left lie, row by row.
    pub fn cookie_positions(&self) -> impl Iterator<Item = Position> {
        let cells = self.size.positions().zip(&self.cells);
        cells.filter_map(|(position, cell)| (*cell == Cell::Cookie).then_some(position))
    }

    /// How many cookies there were to begin with.
    pub fn cookies(&self) -> usize {
        self.cookies_eaten + self.cookies_left
    }

    /// The commands for each cookie so far, once one has been eaten.
    pub fn commands_per_cookie(&self) -> Option<Decimal> {
        let eaten = u32::try_from(self.cookies_eaten).ok().filter(|&eaten| eaten > 0)?;
        Some(Decimal::new(f64::from(self.commands) / f64::from(eaten), 2))
    }

    /// The figures to end with, each under its heading.
    pub fn statistics(&self) -> [(Message, Message); 4] {
        let per_cookie = match self.commands_per_cookie() {
            Some(commands) => Message::verbatim(&commands),
            None => message!("pacman-none-eaten"),
        };
        let eaten =
            message!("pacman-eaten-of", eaten = self.cookies_eaten, cookies = self.cookies());
        [
            (message!("pacman-score-heading"), Message::verbatim(&self.commands)),
            (message!("pacman-moves-among"), Message::verbatim(&self.moves)),
            (message!("pacman-cookies-eaten"), eaten),
            (message!("pacman-commands-per-cookie"), per_cookie),
        ]
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written {
            grid: Vec<String>,
            position: Position,
            facing: Direction,
            commands: u32,
            moves: u32,
            cookies_eaten: usize,
            cookies_left: usize,
        }
        let Self { position, facing, commands, moves, cookies_eaten, cookies_left, .. } = *self;
        let grid = self.grid();
        Written { grid, position, facing, commands, moves, cookies_eaten, cookies_left }
            .serialize(serializer)
    }
}
