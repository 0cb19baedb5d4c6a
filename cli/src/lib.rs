//! Parlour in the terminal: reads lines, draws views, and holds no rule of its own.

#[cfg(any(test, fuzzing))]
pub mod fuzz;

mod args;
mod blackjack;
mod decks;
mod failure;
mod launch;
mod manual;
mod memory;
mod menu;
mod pacman;
mod play;
mod presenter;
mod protocol;
mod review;
mod scores;
mod simulate;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use parlour_host::Disk;

use crate::args::{Args, Subcommand};
use crate::failure::Failure;
use crate::launch::Launcher;
use crate::terminal::Console;

/// Runs the program on a command line, whose first word is the program's name.
pub fn run(command_line: impl IntoIterator<Item = OsString>) -> ExitCode {
    terminal::watch_signals();
    let outcome = Args::try_parse_from(command_line).map_err(Failure::from).and_then(dispatch);
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(args: Args) -> Result<(), Failure> {
    let mut launcher = Launcher { console: Console::new(), store: Rc::new(Disk::for_this_user()) };
    let outcome = match args.subcommand {
        None => menu::run(&mut launcher),
        Some(Subcommand::Memory(options)) => memory::start(&mut launcher, options),
        Some(Subcommand::Blackjack(options)) => blackjack::start(&mut launcher, options),
        Some(Subcommand::PacMan(options)) => pacman::start(&mut launcher, options),
        Some(Subcommand::Resume { file, json }) => launcher.resume(file.as_deref(), json),
        Some(Subcommand::Scores { game, json }) => {
            scores::list(&mut launcher.console, &*launcher.store, game, json)
        }
        Some(Subcommand::Review(options)) => review::run(&mut launcher, options),
        Some(Subcommand::Odds(options)) => blackjack::odds::run(&mut launcher.console, options),
        Some(Subcommand::Simulate(command)) => simulate::run(&mut launcher.console, command),
        Some(Subcommand::Deck(command)) => {
            decks::run(&mut launcher.console, &launcher.store.library(), command)
        }
        Some(Subcommand::Completions { shell }) => manual::completions(shell),
        Some(Subcommand::Manual { folder }) => manual::pages(&folder),
    };
    scores::pass_on_notice(&mut launcher.console, &*launcher.store);
    outcome
}
