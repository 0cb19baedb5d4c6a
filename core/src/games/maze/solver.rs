//! Finds the fewest steps that clear a maze.
//!
//! It is an A* search over whole states. Its estimate is the shortest way round the cookies with no
//! ghosts, which is never too high, so the first route that it finds is a shortest one. Its work is
//! counted in states and not in time, so that every machine finds the same.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::blueprint::Blueprint;
use super::state::{Left, State};
use super::walls::{Distances, Side, Spot};
use crate::pacman::Direction;

/// Steps that clear a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub(super) steps: Vec<Direction>,
    /// Whether no route is shorter.
    pub(super) is_exact: bool,
}

/// Why there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoRoute {
    /// Every way was tried.
    Impossible,
    /// The search gave up.
    TooHard,
}

pub(super) struct Solver<'a> {
    blueprint: &'a Blueprint,
    /// As Pac-Man walks them.
    distances: Distances,
    /// For each set of cookies, and each cookie in it: the fewest steps from that one round the rest.
    tours: Vec<[u16; Blueprint::MOST_COOKIES]>,
}

/// A state that has been reached, and how.
struct Visit {
    state: State,
    steps: u16,
    /// The place of the visit before, and the step from there.
    came_by: Option<(usize, Direction)>,
}

impl<'a> Solver<'a> {
    /// How many states a search may reach, which keeps a hint to a few hundredths of a second.
    pub(super) const EFFORT: usize = 60_000;

    pub(super) fn new(blueprint: &'a Blueprint) -> Self {
        let (distances, cookies) =
            (blueprint.walls.distances(Side::for_pacman), &blueprint.pieces.cookies);
        let mut solver = Self { blueprint, distances, tours: Vec::new() };
        // Every set comes after the sets within it.
        for left in (0..1 << cookies.len()).map(Left) {
            let from = |place| match cookies.get(place) {
                Some(&cookie) if left.has(place) => {
                    solver.without_ghosts(cookie, left.without(place))
                }
                _ => 0,
            };
            let tours = core::array::from_fn(from);
            solver.tours.push(tours);
        }
        solver
    }

    /// The fewest steps `from` a cell round the cookies that are `left`, if there were no ghosts.
    pub(super) fn without_ghosts(&self, from: Spot, left: Left) -> u16 {
        let cookies = self.blueprint.pieces.cookies.iter().enumerate();
        let starting_with = |(place, &cookie): (usize, &Spot)| {
            u16::from(self.distances.between(from, cookie)) + self.tours[usize::from(left.0)][place]
        };
        cookies.filter(|&(place, _)| left.has(place)).map(starting_with).min().unwrap_or(0)
    }

    /// The shortest route from a `state` or, if that is too hard to find, a short one.
    pub(super) fn solve(&self, state: State) -> Result<Route, NoRoute> {
        /// An estimate that is trusted this many times over leads to some route far sooner.
        const HASTE: u16 = 3;
        match self.search(state, 1, Self::EFFORT) {
            Err(NoRoute::TooHard) => self.search(state, HASTE, Self::EFFORT),
            outcome => outcome,
        }
    }

    /// The shortest route, if it can be found with this much `effort`.
    pub(super) fn solve_exactly(&self, state: State, effort: usize) -> Result<Route, NoRoute> {
        self.search(state, 1, effort)
    }

    fn search(&self, start: State, haste: u16, effort: usize) -> Result<Route, NoRoute> {
        let is_walled_off =
            |cookie| self.distances.between(start.pacman, cookie) == Distances::UNREACHABLE;
        if start.caught_by.is_some()
            || start.cookies.among(&self.blueprint.pieces.cookies).any(is_walled_off)
        {
            return Err(NoRoute::Impossible);
        }
        let mut visits = vec![Visit { state: start, steps: 0, came_by: None }];
        let mut fewest_steps: HashMap<State, u16> = HashMap::from([(start, 0)]);
        let mut waiting = Queue::default();
        waiting.push(0, 0);
        while let Some(place) = waiting.pop() {
            let Visit { state, steps, .. } = visits[place];
            if state.is_won() {
                return Ok(Route { steps: steps_to(place, &visits), is_exact: haste == 1 });
            } else if visits.len() > effort {
                return Err(NoRoute::TooHard);
            } else if fewest_steps[&state] < steps {
                continue;
            }
            let (ghost_steps, steps) = (state.ghost_steps(self.blueprint), steps + 1);
            for way in Direction::ALL {
                let next = state.after(way, ghost_steps, self.blueprint);
                let Some(next) = next.filter(|next| next.caught_by.is_none()) else { continue };
                let fewest = fewest_steps.entry(next).or_insert(u16::MAX);
                if steps < *fewest {
                    *fewest = steps;
                    let to_go = haste * self.without_ghosts(next.pacman, next.cookies);
                    waiting.push(usize::from(steps) + usize::from(to_go), visits.len());
                    visits.push(Visit { state: next, steps, came_by: Some((place, way)) });
                }
            }
        }
        Err(NoRoute::Impossible)
    }
}

fn steps_to(mut place: usize, visits: &[Visit]) -> Vec<Direction> {
    let mut steps = Vec::new();
    while let Some((before, step)) = visits[place].came_by {
        steps.push(step);
        place = before;
    }
    steps.reverse();
    steps
}

/// The places of visits, by their estimates. Of equals the latest is first, being nearest the end.
#[derive(Default)]
struct Queue {
    by_estimate: Vec<Vec<usize>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, estimate: usize, place: usize) {
        if self.by_estimate.len() <= estimate {
            self.by_estimate.resize(estimate + 1, Vec::new());
        }
        self.by_estimate[estimate].push(place);
        self.lowest = self.lowest.min(estimate);
    }

    fn pop(&mut self) -> Option<usize> {
        while self.by_estimate.get(self.lowest)?.is_empty() {
            self.lowest += 1;
        }
        self.by_estimate[self.lowest].pop()
    }
}
