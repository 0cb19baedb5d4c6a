//! `parlour backup` and `parlour restore`.

use std::path::{Path, PathBuf};

use parlour_host::backup::{self, Contents};
use parlour_host::decks::Attachment;
use parlour_host::words::english;

use crate::decks::with_progress;
use crate::play::Launcher;
use crate::terminal::{Failure, style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The file to write [default: parlour-backup-DATE.parlour]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    replace: bool,
}

pub(crate) fn write(
    launcher: &mut Launcher,
    Options { to, replace }: Options,
) -> Result<(), Failure> {
    let to = to.unwrap_or_else(|| format!("{}.{}", backup::usual_name(), backup::EXTENSION).into());
    let contents =
        with_progress("Writing", |watch| backup::write(&launcher.store, &to, replace, watch))?;
    tell(launcher, &contents, &english(contents.as_written(&to)))
}

pub(crate) fn restore(launcher: &mut Launcher, file: &Path) -> Result<(), Failure> {
    let file = Attachment::at(file);
    let contents =
        with_progress("Restoring", |watch| backup::restore(&launcher.store, &file, watch));
    let contents = contents.map_err(Failure::failed)?;
    tell(launcher, &contents, &english(contents.as_restored()))
}

fn tell(launcher: &mut Launcher, contents: &Contents, account: &str) -> Result<(), Failure> {
    for why in &contents.left_out {
        launcher.console.warn(&format!("warning: {}", english(why)));
    }
    launcher.console.say(account, style::PLAIN)
}
