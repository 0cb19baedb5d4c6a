//! Pac-Man in a maze.

mod coach;
mod levels;
mod program;
mod rules;

use parlour_core::maze::{Event, Maze, Setup};
use parlour_core::pacman::Direction;
use parlour_core::{Origin, Table};

fn table(setup: Setup) -> Table<Maze> {
    Table::new(setup, Origin::default()).unwrap()
}

/// Plays some space-separated `commands`, and returns what the last one showed.
#[track_caller]
fn play(table: &mut Table<Maze>, commands: &str) -> Vec<Event> {
    for command in commands.split(' ') {
        table.play(command.parse().unwrap()).unwrap();
    }
    table.latest().into()
}

/// The commands that the hints give from here to the end.
pub(crate) fn follow_hints(table: &mut Table<Maze>) -> Vec<Direction> {
    let (mut steps, mut earlier) = (Vec::new(), None);
    while let Ok(hint) = table.hint(earlier.as_ref()) {
        table.play(hint.best).unwrap();
        steps.push(table.view().board.facing());
        earlier = Some(hint);
        assert!(steps.len() < 500, "the hints go round in a circle");
    }
    steps
}

/// A route that makes par on a `level`, as it would be typed.
pub(crate) fn best_route(level: &str) -> Vec<&'static str> {
    let steps = follow_hints(&mut table(Setup::of(level.parse().unwrap())));
    steps.into_iter().map(parlour_core::words::Choice::name).collect()
}
