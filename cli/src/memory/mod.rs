//! `parlour memory`.

mod board;
mod screen;

use std::error::Error;

use parlour_core::deck::{BuiltIn, Deck};
use parlour_core::memory::{Layout, Level, Setup};

pub(crate) use self::screen::Screen;
use crate::args::{GameOptions, choice, seats};
use crate::failure::Failure;
use crate::launch::Launcher;

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Rows and columns: any even board of 4 to 400 tiles [default: 4x4]
    #[arg(long, value_name = "RxC", value_parser = by_size, conflicts_with = "pairs")]
    size: Option<Layout>,
    /// A tidy board of this many pairs, 2 to 200
    #[arg(long, value_name = "N", value_parser = by_pairs)]
    pairs: Option<Layout>,
    /// What the tiles show; see `parlour deck list` [default: numbers]
    #[arg(long, value_name = "NAME", value_parser = Deck::built_in)]
    deck: Option<Deck>,
    /// Seat a person; repeat it for more
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// Seat a computer; repeat it for more, up to six seats in all
    #[arg(long = "computer", value_name = "LEVEL")]
    #[arg(value_parser = choice::<Level>(), ignore_case = true)]
    computers: Vec<Level>,
    #[command(flatten)]
    game: GameOptions,
}

fn by_size(text: &str) -> Result<Layout, Box<dyn Error + Send + Sync>> {
    Ok(Layout::of_size(text.parse()?)?)
}

fn by_pairs(text: &str) -> Result<Layout, String> {
    let (fewest, most) = Layout::PAIRS.into_inner();
    let layout = text.trim().parse().ok().and_then(|pairs| Layout::of_pairs(pairs).ok());
    layout.ok_or_else(|| format!("a board has {fewest} to {most} pairs"))
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { size, pairs, deck, players, computers, game } = options;
    let deck = deck.unwrap_or_else(|| BuiltIn::NUMBERS.deck());
    launcher.begin::<Screen>(game, |rng| {
        let setup = Setup::deal(&deck, size.or(pairs), rng).map_err(Failure::usage)?;
        Ok(setup.seating(seats(players, computers)))
    })
}
