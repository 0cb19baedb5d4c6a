//! `parlour pacman`.

mod grid;
mod screen;

use std::error::Error;

use parlour_core::Size;
use parlour_core::pacman::{Density, Setup};

pub(crate) use self::screen::Screen;
use crate::args::GameOptions;
use crate::failure::Failure;
use crate::launch::Launcher;
use crate::terminal::{Console, Question};

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Rows and columns, from two cells to 100x100; asked for if not given
    #[arg(long, value_name = "RxC", value_parser = grid_size)]
    size: Option<Size>,
    /// The share of the cells that have a cookie [default: 10]
    #[arg(long, value_name = "PERCENT")]
    cookies: Option<Density>,
    #[command(flatten)]
    game: GameOptions,
}

fn grid_size(text: &str) -> Result<Size, Box<dyn Error + Send + Sync>> {
    let size = text.parse()?;
    Setup::check_size(size)?;
    Ok(size)
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { size, cookies, game } = options;
    let size = match size {
        None if game.json => Some(Setup::USUAL_SIZE),
        None => ask_size(&mut launcher.console)?,
        given => given,
    };
    let Some(size) = size else { return Ok(()) };
    launcher.begin::<Screen>(game, |rng| {
        Setup::scatter(size, cookies.unwrap_or_default(), rng).map_err(Failure::usage)
    })
}

/// `None` if the player quits.
fn ask_size(console: &mut Console) -> Result<Option<Size>, Failure> {
    const HELP: &str = "Choose the size of Pac-Man's grid. Ten by ten is a good start.";
    let most = Setup::LONGEST_SIDE;
    let number = |text: &str| {
        let side = text.trim().parse().ok().filter(|side| (1..=most).contains(side));
        side.ok_or_else(|| format!("type a whole number from 1 to {most}"))
    };

    let question = Question::new(&format!("How many rows (1-{most})? "));
    let Some(rows) = console.insist(&question, HELP, number)? else { return Ok(None) };
    let question = Question::new(&format!("How many columns (1-{most})? "));
    console.insist(&question, HELP, |text| {
        let size = Size { rows, columns: number(text)? };
        Setup::check_size(size).map(|()| size).map_err(|error| error.to_string())
    })
}
