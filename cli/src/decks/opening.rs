//! From `NAME|PATH|-` to a deck.

use std::io::{self, IsTerminal};
use std::path::Path;

use parlour_core::deck::BuiltIn;
use parlour_core::words::{Choice, Message};
use parlour_host::decks::{
    Fault, Library, Options, Pack, Part, PartError, ReadError, Reading, Report, Source,
};

use super::flags::{ReadingFlags, flag};
use super::progress::with_progress;
use super::suggestion::{advice, own_names};
use crate::terminal::{Console, Failure, complain};

pub(crate) const STANDARD_INPUT: &str = "-";

/// Cuts a part out of a deck.
type Cut = fn(&Pack, &Part) -> Result<Pack, PartError>;

/// A deck, or the part of one that the `flags` ask for. It has pairs, and one that was found by name
/// has an empty report.
pub(super) fn open(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    flags: ReadingFlags,
) -> Result<Reading, Failure> {
    open_part(console, library, deck, flags, Pack::part)
}

/// The same for a game, in which a part has a name of its own.
pub(crate) fn open_to_play(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    flags: ReadingFlags,
) -> Result<Reading, Failure> {
    open_part(console, library, deck, flags, Pack::part_to_play)
}

fn open_part(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    flags: ReadingFlags,
    how: Cut,
) -> Result<Reading, Failure> {
    let (options, part) = flags.into_parts();
    cut(open_whole(console, library, deck, &options, &part)?, &part, how)
}

fn cut(whole: Reading, part: &Part, how: Cut) -> Result<Reading, Failure> {
    if part.is_whole() {
        return Ok(whole);
    }
    Ok(Reading { pack: how(&whole.pack, part).map_err(Failure::usage)?, ..whole })
}

/// A name comes before a path, so that a command means the same in any folder.
fn open_whole(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    options: &Options,
    part: &Part,
) -> Result<Reading, Failure> {
    let exists = deck.symlink_metadata().is_ok();
    let is_file_meant = exists && *options != Options::default();
    let Some(name) = deck.to_str().filter(|&name| name != STANDARD_INPUT && !is_file_meant) else {
        return read_with(deck, options, part);
    };
    let pack = library.find(name).map_err(Failure::failed)?;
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
            Ok(Reading { pack, report: Report::default() })
        }
        (None, _) if exists || name.contains(['.', '/', '\\']) => read_with(deck, options, part),
        (None, _) => Err(unknown(library, name)),
    }
}

/// Reads a file, a folder or standard input.
pub(super) fn read(path: &Path, flags: ReadingFlags) -> Result<Reading, Failure> {
    let (options, part) = flags.into_parts();
    cut(read_with(path, &options, &part)?, &part, Pack::part)
}

fn read_with(path: &Path, options: &Options, part: &Part) -> Result<Reading, Failure> {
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
    let opened = source.read_for(options, part)?;
    opened.check().map_err(|fault| ReadError { name: source.name(), fault })?;
    // The shell may have connected a file to it.
    Ok(if is_piped { opened.by_way_of(Path::new("/dev/stdin")) } else { opened })
}

/// Reads every picture and sound, so that those that are no use are among the skipped rows.
pub(super) fn checked(opened: Reading, path: &Path) -> Result<Reading, Failure> {
    let opened =
        with_progress("Checking", |watch| opened.checked(watch)).map_err(Failure::failed)?;
    opened
        .check()
        .map_err(|fault| ReadError { name: Message::verbatim(&path.display()), fault })?;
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
