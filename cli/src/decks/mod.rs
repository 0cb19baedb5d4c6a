//! `parlour deck`.

mod account;
mod flags;
mod listing;
mod opening;
mod progress;
mod removal;
mod sharing;
mod suggestion;
mod writing;

use std::path::PathBuf;

use parlour_core::deck::Languages;
use parlour_host::decks::{DeckName, Library, LibraryError, Reading, Replacing};
use parlour_host::words::english;

pub(crate) use self::account::{doubts, in_brief};
pub(crate) use self::flags::ReadingFlags;
use self::opening::open;
pub(crate) use self::opening::open_with_part;
pub(crate) use self::progress::with_progress;
use self::suggestion::{advice, own_names};
use crate::flags::parsed;
use crate::terminal::{Console, Failure, Line, print_json, quoted};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the decks
    #[command(after_help = "Example:\n  parlour deck list")]
    List,
    /// Show how a file or a deck is read, and its pairs
    #[command(after_help = "Example:\n  parlour deck show words.csv --columns 1,3")]
    Show {
        /// A deck's name, a file, a folder, or - for standard input
        #[arg(value_name = "NAME|PATH|-")]
        deck: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        flags: ReadingFlags,
    },
    /// Copy a deck, with its pictures and sounds, into your library
    #[command(after_help = "Example:\n  parlour deck import ~/Pictures/holiday --name family")]
    Import {
        /// A file, a folder, or - for standard input
        #[arg(value_name = "PATH|-")]
        source: PathBuf,
        /// What to call it [default: the file's name]
        #[arg(long, value_parser = parsed::<DeckName>)]
        name: Option<DeckName>,
        /// Replace a deck of that name
        #[arg(long)]
        replace: bool,
        #[command(flatten)]
        flags: ReadingFlags,
    },
    /// Write a deck for Excel or as CSV, or as a zip with its pictures and sounds
    #[command(after_help = "Example:\n  parlour deck export french --to french.xlsx")]
    Export(writing::Options),
    /// Write a web page to print: cards to cut out, a worksheet or a test
    #[command(
        after_help = "Examples:\n  parlour deck print words.xlsx --to cards.html --sets 6 --backs\n  \
        parlour deck print words.xlsx --to test.html --as test --lesson 3"
    )]
    Print {
        #[command(flatten)]
        paper: writing::PaperFlags,
        #[command(flatten)]
        options: writing::Options,
    },
    /// Set a deck as homework: one file, a link, or a package for Moodle
    #[command(
        after_help = "Example:\n  parlour deck share words.xlsx --activity spell --lesson 3 --to homework.html"
    )]
    Share(Box<sharing::Options>),
    /// Say what languages the sides of a deck in your library are spoken in
    #[command(after_help = "Example:\n  parlour deck speak verbs es,en")]
    Speak {
        /// The deck's name
        name: String,
        /// A language for each side, such as es,en; none is silence
        #[arg(value_name = "A,B", value_parser = flags::languages)]
        languages: Languages,
    },
    /// Take a deck out of your library; it can be restored until you tidy
    #[command(after_help = "Example:\n  parlour deck remove family")]
    Remove {
        /// The deck's name
        name: String,
    },
    /// Bring back a deck that was removed
    #[command(after_help = "Example:\n  parlour deck restore family")]
    Restore {
        /// The deck's name
        name: String,
    },
    /// Delete removed decks for good, and the pictures and sounds that no saved game needs
    #[command(after_help = "Example:\n  parlour deck tidy")]
    Tidy {
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

pub(crate) fn run(
    console: &mut Console,
    library: &Library,
    command: Command,
) -> Result<(), Failure> {
    match command {
        Command::List => listing::print(console, library),
        Command::Show { deck, json, flags } => {
            let opened = opening::checked(open(console, library, &deck, flags)?, &deck)?;
            if json {
                print_json(&account::Json::of(&opened))
            } else {
                console.print(&account::in_full(&opened))
            }
        }
        Command::Import { source, name, replace, flags } => {
            import(console, library, opening::read(&source, flags)?, name, replace)
        }
        Command::Export(options) => writing::export(console, library, options),
        Command::Print { paper, options } => writing::print(console, library, options, &paper),
        Command::Share(options) => sharing::run(console, library, *options),
        Command::Speak { name, languages } => speak(console, library, &name, languages),
        Command::Remove { name } => removal::remove(console, library, &name),
        Command::Restore { name } => removal::restore(console, library, &name),
        Command::Tidy { yes } => removal::tidy(console, library, yes),
    }
}

fn import(
    console: &mut Console,
    library: &Library,
    mut opened: Reading,
    name: Option<DeckName>,
    replace: bool,
) -> Result<(), Failure> {
    let name = name.unwrap_or_else(|| DeckName::after(opened.pack.deck().name()));
    let replacing = if replace { Replacing::Anything } else { Replacing::Nothing };
    let kept =
        with_progress("Importing", |watch| library.keep(&opened.pack, &name, &replacing, watch));
    let kept = kept.map_err(|error| match error {
        LibraryError::Taken(_) => {
            Failure::Failed(format!("{}; give another --name, or --replace it", english(error)))
        }
        other => Failure::failed(other),
    })?;
    opened.pack = kept.pack;
    opened.report.skip_also(kept.skipped);
    console.print(&account::of_reading(&opened))?;
    let play = format!("Imported. To play it: parlour memory --deck {}", quoted(name.as_str()));
    console.print(&[Line::default(), Line::plain(&play)])
}

fn speak(
    console: &mut Console,
    library: &Library,
    name: &str,
    languages: Languages,
) -> Result<(), Failure> {
    let Some(pack) = library.open(name).map_err(Failure::failed)? else {
        let advice = advice(name, own_names(library), "see parlour deck list");
        return Err(Failure::Usage(format!(
            "your library has no deck called \"{name}\"; {advice}"
        )));
    };
    library.set_languages(name, languages).map_err(Failure::failed)?;
    console.print(account::of_languages(pack.in_languages(languages).deck()).as_slice())
}
