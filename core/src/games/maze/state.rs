//! All that a step changes, and the one function that takes a step. The game and the solver share it.

use super::Ghost;
use super::blueprint::Blueprint;
use super::ghost::Haunt;
use super::walls::Spot;
use crate::pacman::Direction;

/// For how many steps after a power pellet the ghosts stand still.
pub const POWER_STEPS: u8 = 5;

/// Which of a blueprint's cookies, or of its pellets, are left: a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Left(pub(super) u16);

impl Left {
    fn all_of(spots: &[Spot]) -> Self {
        Self((1 << spots.len()) - 1)
    }

    pub(super) fn has(self, place: usize) -> bool {
        self.0 & (1 << place) != 0
    }

    pub(super) fn without(self, place: usize) -> Self {
        Self(self.0 & !(1 << place))
    }

    /// Those of the `spots` that are left.
    pub(super) fn among(self, spots: &[Spot]) -> impl Iterator<Item = Spot> {
        (0..spots.len()).filter(move |&place| self.has(place)).map(|place| spots[place])
    }

    /// Without whichever of the `spots` Pac-Man is on.
    fn after_eating(self, spots: &[Spot], pacman: Spot) -> Self {
        spots.iter().position(|&spot| spot == pacman).map_or(self, |place| self.without(place))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) pacman: Spot,
    pub(super) cookies: Left,
    pub(super) pellets: Left,
    /// The steps for which the ghosts will still stand still.
    pub(super) power: u8,
    /// In the order of [`Ghost::ALL`]. One that has been eaten is `None`.
    pub(super) ghosts: [Option<Haunt>; 4],
    pub(super) caught_by: Option<Ghost>,
}

/// The way that each ghost is about to go.
pub(super) type GhostSteps = [Option<Direction>; 4];

impl State {
    pub(super) fn opening(Blueprint { pieces, .. }: &Blueprint) -> Self {
        Self {
            pacman: pieces.pacman,
            cookies: Left::all_of(&pieces.cookies),
            pellets: Left::all_of(&pieces.pellets),
            power: 0,
            ghosts: pieces.ghosts,
            caught_by: None,
        }
    }

    pub(super) fn is_won(self) -> bool {
        self.cookies == Left(0)
    }

    pub(super) fn ghost_steps(self, blueprint: &Blueprint) -> GhostSteps {
        if self.power > 0 || self.caught_by.is_some() || self.is_won() {
            return [None; 4];
        }
        Ghost::ALL.map(|ghost| {
            let haunt = self.ghosts[ghost as usize]?;
            ghost.next_step(haunt, self.pacman, &blueprint.walls, &blueprint.distances)
        })
    }

    /// Has Pac-Man go one `way` while the ghosts take their `steps`. `None` if a wall is there.
    pub(super) fn after(
        self,
        way: Direction,
        steps: GhostSteps,
        blueprint: &Blueprint,
    ) -> Option<Self> {
        let pacman = blueprint.walls.side(self.pacman, way).for_pacman()?;
        let pellets = self.pellets.after_eating(&blueprint.pieces.pellets, pacman);
        let has_eaten_a_pellet = pellets != self.pellets;
        let power = if has_eaten_a_pellet { POWER_STEPS } else { self.power.saturating_sub(1) };
        let mut next = Self { pacman, pellets, power, ..self };

        for ghost in Ghost::ALL {
            let Some(Haunt { spot: from, heading }) = self.ghosts[ghost as usize] else { continue };
            let step = steps[ghost as usize];
            let to =
                step.and_then(|step| blueprint.walls.side(from, step).for_ghosts()).unwrap_or(from);
            let heading = match ghost {
                Ghost::Pacer | Ghost::Rover => step.or(heading),
                Ghost::Hunter => None,
                Ghost::Echo => Some(way),
            };
            let is_head_on = from == pacman && step == Some(way.reversed());
            next.ghosts[ghost as usize] = if to != pacman && !is_head_on {
                Some(Haunt { spot: to, heading })
            } else if has_eaten_a_pellet || self.power > 0 {
                None
            } else {
                next.caught_by.get_or_insert(ghost);
                Some(Haunt { spot: pacman, heading })
            };
        }
        if next.caught_by.is_none() {
            next.cookies = self.cookies.after_eating(&blueprint.pieces.cookies, pacman);
        }
        Some(next)
    }
}
