//! `parlour deck export` and `parlour deck print`.

use std::path::{Path, PathBuf};

use parlour_core::Seed;
use parlour_core::deck::Showings;
use parlour_core::learning::Ask;
use parlour_core::words::{Choice, one_of};
use parlour_host::Chance;
use parlour_host::decks::{CardSize, Library, Output, Printing, Printout, Reading, WriteError};
use parlour_host::words::english;

use super::flags::ReadingFlags;
use super::opening::{open, open_with_part};
use super::{account, progress::with_progress};
use crate::flags::{choice, number, number_within, showings};
use crate::terminal::{Console, Failure, Line};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A deck's name, a file or a folder
    #[arg(value_name = "NAME|PATH")]
    deck: PathBuf,
    /// The file to write: .xlsx, .csv or .zip to export, .html to print
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// Leave the names of its lessons out
    #[arg(long)]
    no_lessons: bool,
    /// Replace that file if it exists
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    flags: ReadingFlags,
}

#[derive(clap::Args)]
pub(crate) struct PaperFlags {
    /// What to print; a worksheet and a test come with their answer keys
    #[arg(long = "as", value_name = "WHAT", default_value = "cards", value_parser = choice::<Printout>(), ignore_case = true)]
    printout: Printout,
    /// How many sets, each with its own mark; those of a worksheet or a test differ in order
    #[arg(long, value_name = "N", default_value = "1", value_parser = number_within(1..=Printing::MOST_SETS))]
    sets: usize,
    /// Follow each sheet of cards with one of their backs, for printing on both sides
    #[arg(long)]
    backs: bool,
    /// The size of cards: 37, 47, 62 or 94 mm across [default: medium]
    #[arg(long, value_parser = choice::<CardSize>(), ignore_case = true)]
    size: Option<CardSize>,
    /// The side that a worksheet or a test gives [default: a]
    #[arg(long, value_name = "SIDE", value_parser = choice::<Ask>(), ignore_case = true)]
    ask: Option<Ask>,
    /// What the two sides show: word, picture, sound or word-and-picture
    #[arg(long, value_name = "A,B", value_parser = showings)]
    show: Option<Showings>,
    /// Put a worksheet or a test in the order that this number always gives
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
}

impl PaperFlags {
    fn printing(&self) -> Result<Printing, Failure> {
        let &Self { printout, sets, backs, size, ask, show, seed } = self;
        let idle = match printout {
            Printout::Cards => ask.map(|_| "--ask"),
            _ => backs.then_some("--backs").or(size.map(|_| "--size")),
        };
        if let Some(flag) = idle {
            return Err(Failure::Usage(format!(
                "{flag} does not go with --as {}",
                printout.name()
            )));
        }
        Ok(Printing {
            printout,
            sets,
            show: show.unwrap_or_default(),
            size: size.unwrap_or_default(),
            has_backs: backs,
            ask: ask.unwrap_or_default(),
            seed: Chance::new(seed.map(Seed))?.rng.seed(),
        })
    }
}

pub(super) fn export(
    console: &mut Console,
    library: &Library,
    options: Options,
) -> Result<(), Failure> {
    let Options { deck, to, no_lessons, replace, flags } = options;
    let output = output_for(&to, &[Output::Workbook, Output::List, Output::Package])?;
    let mut opened = open(console, library, &deck, flags)?;
    if no_lessons {
        opened.pack = opened.pack.without_lessons();
    }
    write(console, opened, output, &to, replace)
}

pub(super) fn print(
    console: &mut Console,
    library: &Library,
    options: Options,
    paper: &PaperFlags,
) -> Result<(), Failure> {
    let (Options { deck, to, no_lessons, replace, flags }, printing) = (options, paper.printing()?);
    let output = output_for(&to, &[Output::Paper(printing)])?;
    let (mut opened, part) = open_with_part(console, library, &deck, flags)?;
    let cut = if no_lessons { opened.pack.part(&part) } else { opened.pack.part_to_play(&part) };
    opened.pack = cut.map_err(Failure::usage)?;
    opened.pack.deck().check_showings(printing.show).map_err(Failure::usage)?;
    write(console, opened, output, &to, replace)
}

fn write(
    console: &mut Console,
    mut opened: Reading,
    output: Output,
    to: &Path,
    replace: bool,
) -> Result<(), Failure> {
    let written =
        with_progress("Writing", |watch| opened.pack.write(output, to, replace, &english, watch));
    let written = written.map_err(|error| match error {
        WriteError::Unsuited(why) => Failure::usage(why),
        other => other.into(),
    })?;
    opened.report.skip_also(written.skipped.clone());
    console.print(&account::of_rows(&opened.report))?;
    console.print(&account::of_doubts(&opened.report))?;
    console.print(&[Line::plain(&english(written.account(to)))])
}

/// Which of some `outputs` the `path` of `--to` ends like.
fn output_for(path: &Path, outputs: &[Output]) -> Result<Output, Failure> {
    let ending = path.extension().unwrap_or_default();
    let found = outputs.iter().find(|output| ending.eq_ignore_ascii_case(output.extension()));
    found.copied().ok_or_else(|| {
        let endings =
            english(one_of(outputs.iter().map(|output| format!(".{}", output.extension()))));
        Failure::Usage(format!(
            "--to takes a file that ends in {endings}, and not {}",
            path.display()
        ))
    })
}
