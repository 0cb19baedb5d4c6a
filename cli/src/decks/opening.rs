//! From `NAME|PATH|-` to a deck.

use std::path::Path;

use parlour_core::deck::{BuiltIn, LanguageTag, Languages};
use parlour_core::words::{Choice, Message, all_of};
use parlour_host::decks::{
    Fault, Library, Options, Pack, Part, ReadError, Reading, Report, Setting, Topic, Vocabulary,
};
use parlour_host::words::english;

use super::flags::{ReadingFlags, Wishes, flag};
use super::progress::with_progress;
use super::suggestion::{advice, own_names};
use crate::source::{STANDARD_INPUT, source_at};
use crate::terminal::{Console, Failure};

/// A deck, or the part of one that the `flags` ask for. It has pairs, and one that was found by name
/// has an empty report.
pub(super) fn open(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    flags: ReadingFlags,
) -> Result<Reading, Failure> {
    let (whole, part) = open_with_part(console, library, deck, flags)?;
    cut(whole, &part)
}

/// The whole of such a deck, and which part of it is asked for.
pub(crate) fn open_with_part(
    console: &mut Console,
    library: &Library,
    deck: &Path,
    flags: ReadingFlags,
) -> Result<(Reading, Part), Failure> {
    let Wishes { options, part, language, speak } = flags.into_wishes();
    let whole = match language {
        Some(language) => open_topic(deck, language, &options)?,
        None => open_whole(console, library, deck, &options, &part)?,
    };
    Ok((in_languages(whole, speak), part))
}

fn in_languages(whole: Reading, languages: Languages) -> Reading {
    if languages == [None; 2] {
        return whole;
    }
    Reading { pack: whole.pack.in_languages(languages), ..whole }
}

fn cut(whole: Reading, part: &Part) -> Result<Reading, Failure> {
    if part.is_whole() {
        return Ok(whole);
    }
    Ok(Reading { pack: whole.pack.part(part).map_err(Failure::usage)?, ..whole })
}

/// Pictures against their words in a `language`.
fn open_topic(name: &Path, language: LanguageTag, options: &Options) -> Result<Reading, Failure> {
    let Some(topic) = name.to_str().and_then(Topic::find) else {
        let topics = english(all_of(Topic::ALL.iter().map(|topic| topic.name())));
        return Err(Failure::Usage(format!(
            "--language is for the topics, which are {topics}; to say what {} is spoken in, use --speak",
            name.display()
        )));
    };
    if let Some(setting) = options.given().next() {
        return Err(not_for_a_name(setting, topic.name()));
    }
    let pack = Pack::clone(Vocabulary::of(language).map_err(Failure::usage)?.deck(topic));
    Ok(Reading { pack, report: Report::default() })
}

fn not_for_a_name(setting: Setting, name: &str) -> Failure {
    Failure::Usage(format!("{} is for reading a file, and {name} is a deck's name", flag(setting)))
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
        (Some(_), Some(setting)) => Err(not_for_a_name(setting, name)),
        (Some(pack), None) => {
            if exists {
                console.remark(&format!(
                    "This is the deck called {name}. For the file or folder, write ./{name}"
                ));
            }
            Ok(Reading { pack, report: Report::default() })
        }
        (None, _) if exists || name.contains(['.', '/', '\\']) => read_with(deck, options, part),
        // Topics came after people's own decks and files, and so give way to those of their names.
        (None, _) if Topic::find(name).is_some() => {
            open_topic(deck, "en".parse().map_err(Failure::usage)?, options)
        }
        (None, _) => Err(unknown(library, name)),
    }
}

/// Reads a file, a folder or standard input.
pub(super) fn read(path: &Path, flags: ReadingFlags) -> Result<Reading, Failure> {
    let wishes = flags.into_wishes();
    let whole = match wishes.language {
        Some(language) => open_topic(path, language, &wishes.options)?,
        None => read_with(path, &wishes.options, &wishes.part)?,
    };
    cut(in_languages(whole, wishes.speak), &wishes.part)
}

fn read_with(path: &Path, options: &Options, part: &Part) -> Result<Reading, Failure> {
    let is_piped = path == Path::new(STANDARD_INPUT);
    let source = source_at(path, "the list")?;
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
    let built_in = BuiltIn::ALL
        .iter()
        .map(|deck| deck.name())
        .chain(Topic::ALL.iter().map(|topic| topic.name()));
    let names = built_in.map(Into::into).chain(own_names(library));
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
