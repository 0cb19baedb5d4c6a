//! Making mazes, and hints in them.

use parlour_core::maze::{Command, Date, Level, Maze, Setup};
use parlour_core::{Coach, Game, Rng, Seed};

use crate::{median, milliseconds};

fn levels_and_days(months: u8) -> impl Iterator<Item = Level> {
    let dates =
        (1..=months).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2027, month, day)));
    Level::all().chain(dates.map(Level::of_the_day))
}

/// The slowest of the levels and of a year's days, from its name to a game with its par.
pub(crate) fn making() -> f64 {
    let time =
        |level| median((0..3).map(|_| milliseconds(|| Maze::start(&Setup::of(level)).unwrap())));
    levels_and_days(12).map(time).fold(0.0, f64::max)
}

/// The slowest over a random walk through each level, and through each day of a month.
pub(crate) fn hint() -> f64 {
    let (mut rng, mut slowest) = (Rng::new(Seed(1)), 0.0_f64);
    for level in levels_and_days(1) {
        let mut game = Maze::start(&Setup::of(level)).unwrap();
        for _ in 0..60 {
            let mut moves = Maze::legal(game.view());
            moves.retain(|command| {
                matches!(command, Command::Go(_))
                    || game.view().board.caught_by().is_some() && *command == Command::Undo
            });
            if moves.is_empty() {
                break;
            }
            slowest =
                slowest.max(median((0..3).map(|_| milliseconds(|| Maze::hint(game.view(), None)))));
            game.apply(*rng.pick(&moves), &mut Vec::new()).unwrap();
        }
    }
    slowest
}
