//! The game round a maze: steps, taking them back, and what each one showed.

use alloc::vec;
use alloc::vec::Vec;

use super::blueprint::Blueprint;
use super::solver::{NoRoute, Solver};
use super::{Board, Command, Event, Ghost, Refusal, Setup, SetupError, View};
use crate::pacman::Direction;
use crate::{Game, NoComputer, Seat, Turn};

/// A game in a maze. It starts only once the solver has won it.
pub struct Maze {
    view: View,
}

impl Game for Maze {
    type Setup = Setup;
    type SetupError = SetupError;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Bot = NoComputer;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let board =
            Board::at_the_start(Blueprint::read(&setup.picture).map_err(SetupError::Picture)?);
        let route = Solver::new(&board.blueprint).solve(board.state).map_err(|why| match why {
            NoRoute::Impossible => SetupError::Impossible,
            NoRoute::TooHard => SetupError::TooHard,
        })?;
        let (par, par_is_exact) = (route.steps.len(), route.is_exact);
        Ok(Self {
            view: View { level: setup.level, board, earlier: Vec::new(), par, par_is_exact },
        })
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.view.check(command)?;
        match command {
            Command::Go(way) => return self.go(way, events),
            Command::Undo => {
                self.go_back_to(self.view.steps() - 1);
                events.push(Event::Undone);
            }
            Command::Retry => {
                self.go_back_to(0);
                events.push(Event::Retried);
            }
        }
        Ok(())
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn turn(&self) -> Turn<Command> {
        if self.view.board.is_won() { Turn::Over } else { Turn::Seat(Seat::FIRST) }
    }

    fn legal(view: &View) -> Vec<Command> {
        Command::all().filter(|&command| view.check(command).is_ok()).collect()
    }

    fn bots(_: &Setup, _: &View) -> Vec<Option<NoComputer>> {
        vec![None]
    }
}

impl Maze {
    fn go(&mut self, way: Direction, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let board = self.view.board.after(way).ok_or(Refusal::Wall)?;
        let (before, after, here) = (self.view.board.state, board.state, board.pacman());
        self.view.earlier.push(core::mem::replace(&mut self.view.board, board));

        events.push(Event::Moved(here));
        events.extend((after.cookies != before.cookies).then_some(Event::Ate(here)));
        events.extend((after.pellets != before.pellets).then_some(Event::AtePellet(here)));
        for ghost in Ghost::ALL {
            if before.ghosts[ghost as usize].is_some() && after.ghosts[ghost as usize].is_none() {
                events.push(Event::AteGhost { ghost });
            }
        }
        events.extend(after.caught_by.map(|ghost| Event::Caught { ghost }));
        let steps = self.view.steps();
        events.extend(self.view.stars().map(|stars| Event::Finished { steps, stars }));
        Ok(())
    }

    fn go_back_to(&mut self, steps: usize) {
        self.view.board = self.view.earlier[steps].clone();
        self.view.earlier.truncate(steps);
    }
}
