//! `parlour pacman --maze`.

mod drawing;
mod map;
mod screen;

use parlour_core::Next;
use parlour_core::maze::{Level, Setup};
use parlour_host::words::english;

pub(super) use self::map::level;
pub(crate) use self::screen::Screen;
use crate::play::{GameOptions, Launcher};
use crate::terminal::{Failure, style};

/// Plays a `level`, or one that is picked from the map, and then offers the next.
pub(super) fn start(
    launcher: &mut Launcher,
    level: Option<Level>,
    game: &GameOptions,
) -> Result<(), Failure> {
    let level = match level {
        None if game.json => Some(Level::FIRST),
        None => map::ask(launcher)?,
        given => given,
    };
    let Some(level) = level else { return Ok(()) };
    let mut table = launcher.begin::<Screen>(game, |_| Ok(Setup::of(level)))?;
    while let Some(cleared) =
        table.view().level.filter(|_| table.next() == Next::Over && !game.json)
    {
        if table.score().is_err() || table.view().steps() > table.view().par {
            launcher.console.say(
                &format!("To try for three stars: parlour pacman --maze {cleared}"),
                style::QUIET,
            )?;
        }
        let Some(next) = cleared.next() else { break };
        if !launcher.console.offer(&format!("Play {}?", english(next)))? {
            break;
        }
        table = launcher.begin::<Screen>(&GameOptions::default(), |_| Ok(Setup::of(next)))?;
    }
    Ok(())
}
