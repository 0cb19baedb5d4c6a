//! Parlour in the terminal: reads lines, draws views, and holds no rule of its own.

#[cfg(any(test, fuzzing))]
pub mod fuzz;

mod args;
mod commands;
mod decks;
mod flags;
mod games;
mod manual;
mod play;
mod room_failure;
mod source;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use parlour_host::Store;
use parlour_host::schedule::Calendar;

use crate::args::{Args, Subcommand};
use crate::commands::{backup, host, menu, progress, results, resume, review, scores, simulate};
use crate::play::Launcher;
use crate::terminal::{Console, Failure};

/// Runs the program on a command line, whose first word is the program's name.
pub fn run(command_line: impl IntoIterator<Item = OsString>) -> ExitCode {
    terminal::watch_signals();
    let outcome = Args::try_parse_from(command_line).map_err(Failure::from).and_then(dispatch);
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(args: Args) -> Result<(), Failure> {
    let (console, store) = (Console::new(), Store::for_this_user());
    let mut launcher = Launcher { console, store, is_muted: false, calendar: Calendar::default() };
    let outcome = match args.subcommand {
        None => menu::run(&mut launcher),
        Some(Subcommand::Game(game)) => game.start(&mut launcher),
        Some(Subcommand::Resume { file, mute, json }) => {
            launcher.is_muted = mute;
            resume::run(&mut launcher, file.as_deref(), json)
        }
        Some(Subcommand::Host(options)) => host::run(&mut launcher, *options),
        Some(Subcommand::Results(options)) => results::run(&mut launcher, options),
        Some(Subcommand::Scores { game, json }) => {
            scores::list(&mut launcher.console, &*launcher.store.scores, game, json)
        }
        Some(Subcommand::Progress(options)) => progress::run(&mut launcher, *options),
        Some(Subcommand::Backup(options)) => backup::write(&mut launcher, options),
        Some(Subcommand::Restore { file }) => backup::restore(&mut launcher, &file),
        Some(Subcommand::Review(options)) => review::run(&mut launcher, options),
        Some(Subcommand::Odds(options)) => {
            games::blackjack::odds::run(&mut launcher.console, options)
        }
        Some(Subcommand::Simulate(command)) => simulate::run(&mut launcher.console, command),
        Some(Subcommand::Deck(command)) => {
            decks::run(&mut launcher.console, &launcher.store.library, command)
        }
        Some(Subcommand::Completions { shell }) => manual::completions(shell),
        Some(Subcommand::Manual { folder }) => manual::pages(&folder),
    };
    launcher.pass_on_notice();
    outcome
}
