//! A maze at one moment, as a front end draws it.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::Serialize;

use super::Ghost;
use super::blueprint::{Blueprint, Pieces};
use super::state::State;
use super::walls::{Side, Spot};
use crate::pacman::Direction;
use crate::words::Message;
use crate::{Position, Size, message};

/// The walls, and where everything is. A clone is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) blueprint: Arc<Blueprint>,
    pub(super) state: State,
    /// The way of the step that led here, if one did.
    pub(super) came_by: Option<Direction>,
}

/// A side of a cell that has no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    /// The cell that it leads to.
    pub to: Position,
    /// Whether that is on the far side of the maze.
    pub is_tunnel: bool,
}

/// A ghost, and what it is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SeenGhost {
    /// Which it is.
    pub ghost: Ghost,
    /// Where it is.
    pub position: Position,
    /// The way that it goes when Pac-Man next steps, unless it stays.
    pub step: Option<Direction>,
    /// Where it will be then.
    pub next: Position,
}

impl Board {
    pub(super) fn at_the_start(blueprint: Blueprint) -> Self {
        Self { state: State::opening(&blueprint), blueprint: Arc::new(blueprint), came_by: None }
    }

    /// The board after a step, unless a wall is in the `way`.
    pub(super) fn after(&self, way: Direction) -> Option<Self> {
        let state =
            self.state.after(way, self.state.ghost_steps(&self.blueprint), &self.blueprint)?;
        Some(Self { blueprint: self.blueprint.clone(), state, came_by: Some(way) })
    }

    /// How many rows and columns of cells it has.
    pub fn size(&self) -> Size {
        self.blueprint.walls.size
    }

    /// What is one `way` from a cell, unless that is a wall or there is no such cell.
    pub fn exit(&self, from: Position, way: Direction) -> Option<Exit> {
        let side = self.blueprint.walls.side(self.blueprint.walls.spot(from)?, way);
        let to = self.position(side.for_pacman()?);
        Some(Exit { to, is_tunnel: matches!(side, Side::Tunnel(_)) })
    }

    /// Where Pac-Man is.
    pub fn pacman(&self) -> Position {
        self.position(self.state.pacman)
    }

    /// The way of his last step. He starts off facing right.
    pub fn facing(&self) -> Direction {
        self.came_by.unwrap_or(Direction::Right)
    }

    /// Where the cookies that are left lie.
    pub fn cookies(&self) -> Vec<Position> {
        self.state
            .cookies
            .among(&self.blueprint.pieces.cookies)
            .map(|spot| self.position(spot))
            .collect()
    }

    /// Where the power pellets that are left lie.
    pub fn pellets(&self) -> Vec<Position> {
        self.state
            .pellets
            .among(&self.blueprint.pieces.pellets)
            .map(|spot| self.position(spot))
            .collect()
    }

    /// The ghosts that have not been eaten.
    pub fn ghosts(&self) -> Vec<SeenGhost> {
        let steps = self.state.ghost_steps(&self.blueprint);
        let seen = |ghost: Ghost| {
            let position = self.position(self.state.ghosts[ghost as usize]?.spot);
            let step = steps[ghost as usize];
            let next = step.map_or(position, |step| step.ahead_of(position));
            Some(SeenGhost { ghost, position, step, next })
        };
        Ghost::ALL.into_iter().filter_map(seen).collect()
    }

    /// The ghosts that it started with.
    pub fn cast(&self) -> Vec<Ghost> {
        Ghost::ALL
            .into_iter()
            .filter(|&ghost| self.blueprint.pieces.ghosts[ghost as usize].is_some())
            .collect()
    }

    /// What a key says of one of those: its rule, or that it is gone.
    pub fn note_on(&self, ghost: Ghost) -> Message {
        let is_eaten = self.state.ghosts[ghost as usize].is_none();
        if is_eaten { message!("maze-ghost-eaten", ghost) } else { ghost.rule() }
    }

    /// For how many more steps the ghosts stand still, and can be eaten.
    pub fn power(&self) -> u8 {
        self.state.power
    }

    /// The ghost that has caught him, if one has.
    pub fn caught_by(&self) -> Option<Ghost> {
        self.state.caught_by
    }

    /// Whether every cookie has been eaten.
    pub fn is_won(&self) -> bool {
        self.state.is_won()
    }

    /// As text, in the way that a [`Setup`](super::Setup) has it.
    pub fn picture(&self) -> Vec<String> {
        let State { pacman, cookies, pellets, ghosts, .. } = self.state;
        let cookies = cookies.among(&self.blueprint.pieces.cookies).collect();
        let pellets = pellets.among(&self.blueprint.pieces.pellets).collect();
        Pieces { pacman, cookies, pellets, ghosts }.picture(&self.blueprint.walls)
    }

    fn position(&self, spot: Spot) -> Position {
        self.blueprint.walls.position(spot)
    }
}
