//! A maze's coach: the next step towards par, and where a route lost it.

use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;

use super::solver::{NoRoute, Route, Solver};
use super::{Board, Command, Maze, Stars, View};
use crate::pacman::{Direction, route_in_words};
use crate::words::{Message, sentences};
use crate::{Coach, NoHint, Replay, message};

/// The next step of the best route, or else `undo`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// What to do.
    pub best: Command,
    /// The steps of the best route, unless there is none.
    pub steps_left: Option<usize>,
    /// Whether that is proven. If not, it is only what the solver has found.
    pub is_exact: bool,
    /// Each board of the route, from this one on.
    #[serde(skip)]
    boards: Vec<Board>,
}

impl Hint {
    /// In words.
    pub fn sentence(&self) -> Message {
        let Self { best, steps_left, is_exact, .. } = *self;
        match (best, steps_left) {
            (Command::Go(way), Some(steps)) if is_exact => message!("maze-hint-exact", way, steps),
            (Command::Go(way), Some(steps)) => message!("maze-hint-found", way, steps),
            _ if is_exact => message!("maze-hint-lost"),
            _ => message!("maze-hint-none-found"),
        }
    }

    fn along(boards: Vec<Board>, is_exact: bool) -> Self {
        let next = boards.get(1).and_then(|next| next.came_by);
        let steps_left = next.map(|_| boards.len() - 1);
        Self { best: next.map_or(Command::Undo, Command::Go), steps_left, is_exact, boards }
    }
}

/// A cleared maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Review {
    /// How many steps the player took, less those taken back.
    pub steps: usize,
    /// The fewest that clear the maze. It is never more than the player's.
    pub par: usize,
    /// Whether that is proven. If not, it is the best route found.
    pub par_is_exact: bool,
    /// What the player earned.
    pub stars: Stars,
    /// The first of their steps, from 1, after which par was out of reach, if that is known.
    pub lost_par_at: Option<usize>,
    /// A route that makes par.
    pub route: Vec<Direction>,
    /// The boards of that route, from the opening on.
    #[serde(skip)]
    pub best: Vec<Board>,
    /// Those of the player's.
    #[serde(skip)]
    pub played: Vec<Board>,
}

impl Review {
    /// The route that makes par, in words: "up×2, left".
    pub fn route_in_words(&self) -> Message {
        route_in_words(&self.route)
    }
}

impl Coach for Maze {
    type Hint = Hint;
    type Review = Review;

    /// A route that is being followed is kept: two guesses at the best could lead back and forth.
    fn hint(view: &View, earlier: Option<&Hint>) -> Result<Hint, NoHint> {
        let board = &view.board;
        if board.is_won() {
            return Err(NoHint::NoMove);
        }
        if let Some(Hint { boards, is_exact, .. }) = earlier
            && let Some(here) = boards.iter().position(|other| other.state == board.state)
        {
            return Ok(Hint::along(boards[here..].into(), *is_exact));
        }
        Ok(match Solver::new(&board.blueprint).solve(board.state) {
            Ok(route) => Hint::along(boards_along(&route, board), route.is_exact),
            Err(why) => Hint::along(Vec::new(), why == NoRoute::Impossible),
        })
    }

    fn review(mut replay: Replay<Self>) -> Review {
        while replay.advance().is_some() {}
        let view = replay.view();
        let played = [view.earlier.clone(), vec![view.board.clone()]].concat();
        let (opening, steps) = (&played[0], view.steps());
        let solver = Solver::new(&opening.blueprint);
        let found = if steps > view.par { solver.solve(opening.state).ok() } else { None };
        let best = found.map_or_else(|| played.clone(), |route| boards_along(&route, opening));
        Review {
            steps,
            par: best.len() - 1,
            par_is_exact: view.par_is_exact,
            stars: Stars::earned(steps, view.par),
            lost_par_at: view
                .par_is_exact
                .then(|| step_that_lost_par(&played, view.par, &solver))
                .flatten(),
            route: best.iter().filter_map(|board| board.came_by).collect(),
            best,
            played,
        }
    }

    fn verdict(review: &Review) -> Message {
        let Review { steps, par, par_is_exact, stars, lost_par_at, .. } = *review;
        let what = if par_is_exact {
            message!("maze-par-is-exact")
        } else {
            message!("pacman-par-is-found")
        };
        let mut verdict = vec![match steps - par {
            0 => message!("pacman-verdict-made", par, what),
            over => message!("pacman-verdict-over", par, what, over),
        }];
        verdict.extend(lost_par_at.map(|step| message!("maze-verdict-lost-par", step)));
        if stars.count() == 1 {
            verdict
                .push(message!("maze-verdict-two-stars", steps = Stars::most_steps_for_two(par)));
        }
        sentences(verdict)
    }
}

fn boards_along(route: &Route, start: &Board) -> Vec<Board> {
    let mut boards = vec![start.clone()];
    for &step in &route.steps {
        boards.extend(boards.last().and_then(|board| board.after(step)));
    }
    boards
}

/// Once par is out of reach it stays so, which lets the step be found by halving.
fn step_that_lost_par(played: &[Board], par: usize, solver: &Solver<'_>) -> Option<usize> {
    if played.len() - 1 <= par {
        return None;
    }
    let (mut kept, mut lost) = (0, par);
    while lost - kept > 1 {
        let middle = kept.midpoint(lost);
        // A search that gives up has looked further than par, which took less work to find.
        let route = solver.solve_exactly(played[middle].state, Solver::EFFORT);
        if route.is_ok_and(|route| middle + route.steps.len() == par) {
            kept = middle;
        } else {
            lost = middle;
        }
    }
    Some(lost)
}
