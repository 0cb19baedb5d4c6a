//! The rules.

use alloc::vec;
use alloc::vec::Vec;

use super::{Cell, Command, Direction, Event, GameOver, Setup, SetupError, View};
use crate::words::Choice;
use crate::{Game, NoComputer, Seat, Turn};

/// A game of Pac-Man.
pub struct PacMan {
    view: View,
}

impl Game for PacMan {
    type Setup = Setup;
    type SetupError = SetupError;
    type Command = Command;
    type Refusal = GameOver;
    type Event = Event;
    type View = View;
    type Bot = NoComputer;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let mut cells = vec![Cell::Unvisited; setup.size.cells()];
        cells[0] = Cell::Visited;
        for index in setup.cookies.iter().filter_map(|&cookie| setup.size.index(cookie)) {
            cells[index] = Cell::Cookie;
        }
        let view = View {
            size: setup.size,
            cells,
            position: Setup::START,
            facing: Direction::Left,
            commands: 0,
            moves: 0,
            cookies_eaten: 0,
            cookies_left: setup.cookies.len(),
        };
        Ok(Self { view })
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), GameOver> {
        if self.turn() == Turn::Over {
            return Err(GameOver);
        }
        self.view.commands += 1;
        match command {
            Command::Left => self.face(self.view.facing.turned_left(), events),
            Command::Right => self.face(self.view.facing.turned_right(), events),
            Command::Move => self.step(events),
        }
        Ok(())
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn turn(&self) -> Turn<Command> {
        if self.view.cookies_left == 0 { Turn::Over } else { Turn::Seat(Seat::FIRST) }
    }

    fn legal(view: &View) -> Vec<Command> {
        if view.cookies_left == 0 { Vec::new() } else { Command::ALL.into() }
    }

    fn bots(_: &Setup, _: &View) -> Vec<Option<NoComputer>> {
        vec![None]
    }
}

impl PacMan {
    /// With no secrets, a view is enough to play on from.
    pub(super) fn from_view(view: View) -> Self {
        Self { view }
    }

    fn face(&mut self, facing: Direction, events: &mut Vec<Event>) {
        self.view.facing = facing;
        events.push(Event::Turned { facing });
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        let view = &mut self.view;
        view.moves += 1;
        let ahead = view.facing.ahead_of(view.position);
        let Some(index) = view.size.index(ahead) else { return events.push(Event::Bumped) };
        view.position = ahead;
        events.push(Event::Moved(ahead));
        if core::mem::replace(&mut view.cells[index], Cell::Visited) == Cell::Cookie {
            view.cookies_eaten += 1;
            view.cookies_left -= 1;
            events.push(Event::Ate(ahead));
            if view.cookies_left == 0 {
                events.push(Event::Finished { commands: view.commands });
            }
        }
    }
}
