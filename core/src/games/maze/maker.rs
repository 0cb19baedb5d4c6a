//! Makes the maze of a day.
//!
//! Everybody has to get the same one, so a change here or to the solver's order is a change of rules.

use alloc::vec::Vec;

use super::Ghost;
use super::blueprint::{Blueprint, Pieces};
use super::ghost::Haunt;
use super::solver::Solver;
use super::state::State;
use super::walls::{Side, Spot, Walls};
use crate::pacman::Direction;
use crate::{Position, Rng, Seed, Size};

/// What a maze is to have in it.
struct Recipe<'a> {
    size: Size,
    cookies: usize,
    pellets: usize,
    tunnels: usize,
    ghosts: &'a [Ghost],
}

/// Of some mazes that the solver has won, the one whose ghosts cost the most steps.
pub(super) fn make(seed: Seed) -> Blueprint {
    const TRIES: usize = 24;
    /// Far less than a hint may take, so that hints are exact off the best route too.
    const EFFORT: usize = Solver::EFFORT / 6;
    let (mut rng, mut ghosts) = (Rng::new(seed), Ghost::ALL);
    let ghosts = rng.sample(&mut ghosts, 3);
    let recipe =
        Recipe { size: Size { rows: 7, columns: 7 }, cookies: 7, pellets: 1, tunnels: 1, ghosts };
    let mut best: Option<(usize, Blueprint)> = None;
    loop {
        for _ in 0..TRIES {
            let blueprint = recipe.draw(&mut rng);
            let (solver, opening) = (Solver::new(&blueprint), State::opening(&blueprint));
            let Ok(route) = solver.solve_exactly(opening, EFFORT) else { continue };
            let detour = route.steps.len()
                - usize::from(solver.without_ghosts(opening.pacman, opening.cookies));
            if best.as_ref().is_none_or(|(longest, _)| detour > *longest) {
                best = Some((detour, blueprint));
            }
        }
        if let Some((_, blueprint)) = best {
            return blueprint;
        }
    }
}

impl Recipe<'_> {
    /// A maze at random, which may be one that cannot be won.
    fn draw(&self, rng: &mut Rng) -> Blueprint {
        let walls = self.draw_walls(rng);
        let mut free: Vec<Spot> = walls.spots().collect();
        rng.shuffle(&mut free);
        let pacman = free.remove(0);
        let mut ghosts = [None; 4];
        for &ghost in self.ghosts {
            let is_clear_of_him =
                |&spot: &Spot| walls.position(spot).steps_to(walls.position(pacman)) > 2;
            let spot = free.remove(free.iter().position(is_clear_of_him).unwrap_or(0));
            let can_go = |way| walls.side(spot, way).for_ghosts().is_some();
            let heading = match ghost {
                Ghost::Pacer if can_go(Direction::Up) || can_go(Direction::Down) => {
                    Some(Direction::Down)
                }
                Ghost::Pacer | Ghost::Rover => Some(Direction::Right),
                Ghost::Hunter | Ghost::Echo => None,
            };
            ghosts[ghost as usize] = Some(Haunt { spot, heading });
        }
        // In the order of a picture, so that the maze is the same once it has been written and read.
        let [cookies, pellets] = [self.cookies, self.pellets].map(|count| {
            let chosen: Vec<Spot> = free.drain(..count).collect();
            walls.spots().filter(|spot| chosen.contains(spot)).collect()
        });
        Blueprint::new(walls, Pieces { pacman, cookies, pellets, ghosts })
    }

    /// Walls that are the same from left and right, with a way to every cell and few dead ends.
    fn draw_walls(&self, rng: &mut Rng) -> Walls {
        let mut walls = Walls::closed(self.size);
        let sides =
            walls.spots().flat_map(|spot| [(spot, Direction::Right), (spot, Direction::Down)]);
        let (mut inner, mut outer): (Vec<_>, Vec<_>) =
            sides.partition(|&(spot, way)| walls.neighbour(spot, way).is_some());
        rng.shuffle(&mut inner);

        // Each cell is marked with one cell of the region that it is joined to.
        let mut regions: Vec<Spot> = walls.spots().collect();
        for &(spot, way) in &inner {
            if walls
                .neighbour(spot, way)
                .is_some_and(|next| regions[next.index()] != regions[spot.index()])
            {
                for (spot, way) in with_mirror_image(&walls, spot, way) {
                    walls.open(spot, way);
                    let Some(next) = walls.neighbour(spot, way) else { continue };
                    let (kept, joined) = (regions[spot.index()], regions[next.index()]);
                    regions
                        .iter_mut()
                        .filter(|region| **region == joined)
                        .for_each(|region| *region = kept);
                }
            }
        }
        for &(spot, way) in &inner {
            let ends = [Some(spot), walls.neighbour(spot, way)].into_iter().flatten();
            if ends.into_iter().any(|end| is_dead_end(&walls, end)) && rng.below(4) == 0 {
                for (spot, way) in with_mirror_image(&walls, spot, way) {
                    walls.open(spot, way);
                }
            }
        }
        outer.retain(|&(_, way)| way == Direction::Right);
        for &(spot, way) in rng.sample(&mut outer, self.tunnels) {
            walls.open(spot, way);
        }
        walls
    }
}

fn with_mirror_image(walls: &Walls, spot: Spot, way: Direction) -> [(Spot, Direction); 2] {
    let Position { row, column } = walls.position(spot);
    let image =
        walls.spot(Position { row, column: walls.size.columns + 1 - column }).unwrap_or(spot);
    [(spot, way), (image, if way == Direction::Right { Direction::Left } else { way })]
}

fn is_dead_end(walls: &Walls, spot: Spot) -> bool {
    Direction::ALL.into_iter().filter(|&way| walls.side(spot, way) == Side::Wall).count() == 3
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use hashbrown::HashSet;

    use super::*;

    /// By trying every state at each number of steps in turn, with no estimate.
    fn fewest_steps(blueprint: &Blueprint) -> Option<usize> {
        let mut states = vec![State::opening(blueprint)];
        let mut seen = HashSet::<State>::from_iter(states.clone());
        for steps in 0.. {
            if states.is_empty() || states.iter().any(|state| state.is_won()) {
                return (!states.is_empty()).then_some(steps);
            }
            let next = |state: State| {
                Direction::ALL.map(|way| state.after(way, state.ghost_steps(blueprint), blueprint))
            };
            states = states.into_iter().flat_map(next).flatten().collect();
            states.retain(|state| state.caught_by.is_none() && seen.insert(*state));
        }
        None
    }

    #[test]
    fn the_solver_agrees_with_trying_everything() {
        let (mut rng, mut impossible) = (Rng::new(Seed(1)), 0);
        for case in 0..300 {
            let mut ghosts = Ghost::ALL;
            let ghosts = rng.sample(&mut ghosts, case % 5);
            let size = Size { rows: 4, columns: *rng.pick(&[4, 5]) };
            let blueprint =
                Recipe { size, cookies: 3, pellets: rng.below(2), tunnels: rng.below(2), ghosts }
                    .draw(&mut rng);
            assert_eq!(
                Blueprint::read(&blueprint.pieces.picture(&blueprint.walls)).as_ref(),
                Ok(&blueprint)
            );

            let route =
                Solver::new(&blueprint).solve_exactly(State::opening(&blueprint), usize::MAX);
            assert_eq!(
                route.as_ref().ok().map(|route| route.steps.len()),
                fewest_steps(&blueprint),
                "case {case}"
            );
            impossible += usize::from(route.is_err());
        }
        assert!((10..200).contains(&impossible), "{impossible} could not be won");
    }
}
