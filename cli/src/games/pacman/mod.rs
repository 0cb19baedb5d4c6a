//! `parlour pacman`.

mod grid;
mod review;
mod screen;

use parlour_core::maze::Level;
use parlour_core::pacman::{Density, Setup};
use parlour_core::{Size, words};
use parlour_host::words::{WordedError, english};

pub(crate) use self::screen::Screen;
use super::maze;
use crate::flags::parsed;
use crate::play::{GameOptions, Launcher};
use crate::terminal::{Console, Failure, Question};

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Rows and columns, from two cells to 100x100; asked for if not given
    #[arg(long, value_name = "RxC", value_parser = grid_size)]
    size: Option<Size>,
    /// The share of the cells that have a cookie [default: 10]
    #[arg(long, value_name = "PERCENT", value_parser = parsed::<Density>)]
    cookies: Option<Density>,
    /// Play a maze with ghosts: a level from 1 to 36, today, or a date; alone, it shows the levels
    #[arg(long, value_name = "LEVEL", value_parser = maze::level, conflicts_with_all = ["size", "cookies"])]
    #[expect(
        clippy::option_option,
        reason = "it is how clap takes a flag whose value may be left out"
    )]
    maze: Option<Option<Level>>,
    #[command(flatten)]
    game: GameOptions,
}

impl Options {
    /// Those of `--maze` alone.
    pub(super) fn for_mazes() -> Self {
        Self { maze: Some(None), ..Self::default() }
    }
}

fn grid_size(text: &str) -> Result<Size, WordedError> {
    let size = parsed(text)?;
    Setup::check_size(size).map_err(WordedError::of)?;
    Ok(size)
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { size, cookies, maze, game } = options;
    if let Some(level) = maze {
        return maze::start(launcher, level, &game);
    }
    let size = match size {
        None if game.json => Some(Setup::USUAL_SIZE),
        None => ask_size(&mut launcher.console)?,
        given => given,
    };
    let Some(size) = size else { return Ok(()) };
    launcher.begin::<Screen>(&game, |rng| {
        Setup::scatter(size, cookies.unwrap_or_default(), rng).map_err(Failure::usage)
    })?;
    Ok(())
}

/// What an answer about the size amounts to.
enum Sizing {
    Rows(u16),
    Whole(Size),
    Exit,
}

/// `None` if the player leaves.
fn ask_size(console: &mut Console) -> Result<Option<Size>, Failure> {
    const HELP: &str = "Choose the size of Pac-Man's grid, or give both numbers at once: 10x10";
    let mut rows = None;
    loop {
        let (which, or_both) =
            if rows.is_none() { ("rows", ", or what size (such as 4x5)") } else { ("columns", "") };
        let question =
            Question::new(&format!("How many {which} (1-{}){or_both}? ", Setup::LONGEST_SIDE));
        match console.insist(&question, HELP, |text| sizing(text.trim(), rows))? {
            Some(Sizing::Rows(given)) => rows = Some(given),
            Some(Sizing::Whole(size)) => return Ok(Some(size)),
            Some(Sizing::Exit) | None => return Ok(None),
        }
    }
}

fn sizing(text: &str, rows: Option<u16>) -> Result<Sizing, String> {
    let most = Setup::LONGEST_SIDE;
    let number = text.parse().ok().filter(|number| (1..=most).contains(number));
    let both =
        || text.parse().or_else(|_| words::split(text).collect::<Vec<_>>().join("x").parse());
    let size = match (rows, number) {
        _ if text.eq_ignore_ascii_case("exit") => return Ok(Sizing::Exit),
        (None, Some(rows)) => return Ok(Sizing::Rows(rows)),
        (Some(rows), Some(columns)) => Size { rows, columns },
        (_, None) => both().map_err(|_| format!("type a whole number from 1 to {most}"))?,
    };
    Setup::check_size(size).map(|()| Sizing::Whole(size)).map_err(english)
}
