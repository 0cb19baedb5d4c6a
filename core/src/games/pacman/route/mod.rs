//! The fewest commands that clear a grid.

mod exact;
mod pose;
mod search;
mod sketch;

use alloc::vec::Vec;
use core::iter;

use serde::Serialize;

use self::pose::Pose;
use super::{Cell, Command, PacMan, View};
use crate::words::{Message, Worded, commas};
use crate::{Game, Position, message};

/// Commands that eat every cookie that is left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Route {
    /// The commands, turns included.
    pub commands: Vec<Command>,
    /// Whether no route is shorter. If not, it is only the best that was found.
    #[serde(skip)]
    pub is_exact: bool,
}

impl Route {
    /// The most cookies for which a route is exact.
    pub const EXACT_UP_TO: usize = exact::MOST_COOKIES;

    /// The best route from here on. The same view always gets the same one.
    pub fn best(view: &View) -> Self {
        let cookies: Vec<Position> = view.cookie_positions().collect();
        let is_exact = cookies.len() <= Self::EXACT_UP_TO;
        let stops = if is_exact {
            exact::stops(Pose::of(view), &cookies)
        } else {
            search::stops(view, &cookies)
        };
        let mut walk = Walk::starting_at(view);
        let mut commands = Vec::new();
        for stop in stops {
            // This stop's cookie may have been eaten on the way to another.
            if view
                .size
                .index(stop.position)
                .is_some_and(|at| walk.view().cells[at] == Cell::Cookie)
            {
                commands.extend(iter::from_fn(|| walk.towards(stop)));
            }
        }
        Self { commands, is_exact }
    }

    /// Where it leads from `view`: the start, and then the cell after each command.
    pub fn path(&self, view: &View) -> Vec<Position> {
        let mut walk = Walk::starting_at(view);
        let cells = self.commands.iter().map_while(|&command| walk.make(command));
        iter::once(view.position).chain(cells).collect()
    }

    /// What is left of it after so many commands, if that still clears the grid in `view`.
    pub(super) fn rest_from(&self, taken: usize, view: &View) -> Option<Self> {
        let commands = self.commands.get(taken..)?;
        let mut walk = Walk::starting_at(view);
        let clears = commands.iter().all(|&command| walk.make(command).is_some())
            && walk.view().cookies_left == 0;
        clears.then(|| Self { commands: commands.into(), is_exact: self.is_exact })
    }
}

impl Worded for Route {
    fn message(&self) -> Message {
        route_in_words(&self.commands)
    }
}

/// A route through a grid or a maze, with its repeats counted: "left, move×3, right".
pub(crate) fn route_in_words<Step: Worded + PartialEq>(steps: &[Step]) -> Message {
    commas(steps.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => run[0].message(),
        times => message!("pacman-repeated", times, command = run[0].message()),
    }))
}

/// A route is walked under the real rules.
struct Walk {
    game: PacMan,
    events: Vec<super::Event>,
}

impl Walk {
    fn starting_at(view: &View) -> Self {
        Self { game: PacMan::from_view(view.clone()), events: Vec::new() }
    }

    fn view(&self) -> &View {
        self.game.view()
    }

    /// Returns where he then is, unless the game was over.
    fn make(&mut self, command: Command) -> Option<Position> {
        self.events.clear();
        self.game.apply(command, &mut self.events).ok().map(|()| self.view().position)
    }

    /// Makes a command that takes him nearer to `stop`, unless he is there or the game is over.
    fn towards(&mut self, stop: Pose) -> Option<Command> {
        let here @ Pose { position, facing } = Pose::of(self.view());
        let choices = [
            (Command::Move, Pose { position: facing.ahead_of(position), facing }),
            (Command::Left, Pose { position, facing: facing.turned_left() }),
            (Command::Right, Pose { position, facing: facing.turned_right() }),
        ];
        let is_nearer = |pose: Pose| pose.distance_to(stop) < here.distance_to(stop);
        let (command, _) = choices.into_iter().find(|&(_, pose)| is_nearer(pose))?;
        self.make(command).map(|_| command)
    }
}
