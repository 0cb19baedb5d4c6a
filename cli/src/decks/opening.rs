//! From `NAME|PATH|-` to a deck.

use std::io::{self, IsTerminal};
use std::path::Path;

use parlour_core::deck::BuiltIn;
use parlour_core::words::Choice;
use parlour_host::decks::{self, Fault, Library, Options, Pack, ReadError, Report, Source};

use super::flags::{Reading, flag};
use super::suggestion::{advice, own_names};
use super::with_progress;
use crate::failure::{Failure, complain};
use crate::terminal::Console;

pub(crate) const STANDARD_INPUT: &str = "-";

/// A deck that has pairs. One that was found by name has an empty report.
pub(crate) type Opened = decks::Reading;

/// A name comes before a path, so that a command means the same in any folder.
pub(crate) fn open(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    reading: Reading,
) -> Result<Opened, Failure> {
    let options = Options::from(reading);
    let exists = deck.symlink_metadata().is_ok();
    let is_file_meant = exists && options != Options::default();
    let Some(name) = deck.to_str().filter(|&name| name != STANDARD_INPUT && !is_file_meant) else {
        return read_with(deck, &options);
    };
    let pack = match BuiltIn::find(name) {
        Some(built_in) => Some(Pack::from(built_in.deck())),
        None => library.open(name).map_err(Failure::failed)?,
    };
    match (pack, options.given().next()) {
        (Some(_), Some(setting)) => Err(Failure::Usage(format!(
            "{} is for reading a file, and {name} is a deck's name",
            flag(setting)
        ))),
        (Some(pack), None) => {
            if exists {
                console.remark(&format!(
                    "This is the deck called {name}. For the file or folder, write ./{name}"
                ));
            }
            Ok(Opened { pack, report: Report::default() })
        }
        (None, _) if exists || name.contains(['.', '/', '\\']) => read_with(deck, &options),
        (None, _) => Err(unknown(library, name)),
    }
}

/// Reads a file, a folder or standard input.
pub(super) fn read(path: &Path, reading: Reading) -> Result<Opened, Failure> {
    read_with(path, &reading.into())
}

fn read_with(path: &Path, options: &Options) -> Result<Opened, Failure> {
    let is_piped = path == Path::new(STANDARD_INPUT);
    let source = if is_piped {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            complain(&format!("Paste the list, and then press {end} on a line of its own."));
        }
        Source::stream("pasted text", io::stdin().lock())?
    } else {
        Source::path(path)
    };
    let opened = source.read(options)?;
    opened.check().map_err(|fault| ReadError { name: source.name(), fault })?;
    // The shell may have connected a file to it.
    Ok(if is_piped { opened.by_way_of(Path::new("/dev/stdin")) } else { opened })
}

/// Reads every picture and sound, so that those that are no use are among the skipped rows.
pub(super) fn checked(opened: Opened, path: &Path) -> Result<Opened, Failure> {
    let opened =
        with_progress("Checking", |watch| opened.checked(watch)).map_err(Failure::failed)?;
    opened.check().map_err(|fault| ReadError { name: path.display().to_string(), fault })?;
    Ok(opened)
}

fn unknown(library: &Library, name: &str) -> Failure {
    let names = BuiltIn::ALL.iter().map(|deck| deck.name().into()).chain(own_names(library));
    let advice = advice(name, names, "see parlour deck list");
    Failure::Usage(format!("there is no deck, file or folder called \"{name}\"; {advice}"))
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        match error.fault {
            Fault::NoSuch { .. } => Self::usage(error),
            _ => Self::failed(error),
        }
    }
}
