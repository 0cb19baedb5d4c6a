//! `parlour deck share`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use parlour_core::class::{Assignment, ClassGame, Stock, StockTerms};
use parlour_core::deck::Showings;
use parlour_core::learning::Ask;
use parlour_core::marking::Accents;
use parlour_host::decks::{Library, Reading, write_file};
use parlour_host::homework::{Carrier, HomeworkPlan, PageAddress};
use parlour_host::words::{english, plain_english, shown};
use parlour_room::homework::built_page;

use super::flags::ReadingFlags;
use super::opening::open_with_part;
use super::{account, progress::with_progress};
use crate::flags::{choice, choice_among, number_within, parsed, showings};
use crate::room_failure::failed;
use crate::terminal::blocks::qr_code;
use crate::terminal::{Console, Failure, print_raw, style};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("way").required(true))]
pub(crate) struct Options {
    /// A deck's name, a file or a folder
    #[arg(value_name = "NAME|PATH")]
    deck: PathBuf,
    /// Write one file that plays in a browser: .html, or .zip with --scorm
    #[arg(long, value_name = "FILE", group = "way")]
    to: Option<PathBuf>,
    /// Make that file a SCORM 1.2 package, for Moodle and its like
    #[arg(long, conflicts_with = "link")]
    scorm: bool,
    /// Print a link with the pairs inside it, to Parlour's page at this address
    #[arg(long, value_name = "PAGE_URL", group = "way", value_parser = parsed::<PageAddress>)]
    link: Option<PageAddress>,
    /// Write that link's QR code to this file too
    #[arg(long, value_name = "FILE.svg", conflicts_with = "to")]
    qr: Option<PathBuf>,
    /// Replace a file that exists
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    homework: HomeworkFlags,
    #[command(flatten)]
    flags: ReadingFlags,
}

#[derive(clap::Args)]
struct HomeworkFlags {
    /// The game [default: quiz, or memory if the pairs are twins]
    #[arg(long, value_name = "GAME", value_parser = choice_among(&ClassGame::FOR_HOMEWORK), ignore_case = true)]
    activity: Option<ClassGame>,
    /// How many pairs each pupil gets [default: all of them, up to 30]
    #[arg(long, visible_alias = "questions", value_name = "N", value_parser = number_within(1..=Stock::MOST_PAIRS))]
    pairs: Option<usize>,
    /// The side that is shown; the other is asked for
    #[arg(long, value_name = "SIDE", default_value = "a", value_parser = choice::<Ask>(), ignore_case = true)]
    ask: Ask,
    /// Whether a missing accent, or one letter of a long word, passes as a slip
    #[arg(long, value_name = "HOW", default_value = "lenient", value_parser = choice::<Accents>(), ignore_case = true)]
    accents: Accents,
    /// What the two sides show: word, picture, sound or word-and-picture
    #[arg(long, value_name = "A,B", value_parser = showings)]
    show: Option<Showings>,
    /// What pupils see it called; each title has results of its own [default: the deck and the lesson]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub(super) fn run(
    console: &mut Console,
    library: &Library,
    options: Options,
) -> Result<(), Failure> {
    let Options { deck, to, scorm, link, qr, replace, homework, flags } = options;
    let HomeworkFlags { activity, pairs, ask, accents, show, title } = homework;
    let (opened, part) = open_with_part(console, library, &deck, flags)?;
    let terms = StockTerms { show: show.unwrap_or_default(), accents, ..StockTerms::default() };
    opened.pack.deck().check_showings(terms.show).map_err(Failure::usage)?;
    let game = activity.unwrap_or_else(|| HomeworkPlan::usual_game(&opened.pack));
    let plan = HomeworkPlan { part, terms, assignment: Assignment { game, pairs, ask }, title };
    match (to, link) {
        (Some(to), _) => {
            let carrier = if scorm { Carrier::Scorm } else { Carrier::Page };
            as_a_file(console, opened, &plan, carrier, &to, replace)
        }
        (None, Some(page)) => as_a_link(console, &opened, &plan, &page, qr.as_deref(), replace),
        (None, None) => unreachable!("clap requires one of the two"),
    }
}

fn as_a_file(
    console: &mut Console,
    mut opened: Reading,
    plan: &HomeworkPlan,
    carrier: Carrier,
    to: &Path,
    replace: bool,
) -> Result<(), Failure> {
    check_ending(
        to,
        carrier.extension(),
        "--to takes a file that ends in .html, or with --scorm in .zip",
    )?;
    opened.pack.check_is_not_read_from(to)?;
    let page = built_page().map_err(failed)?;
    let prepared = with_progress("Reading", |watch| plan.prepare(&opened.pack, watch));
    let prepared = prepared.map_err(Failure::usage)?;
    let file = prepared.file(carrier, page, plain_english()).map_err(Failure::failed)?;
    write_file(&file.bytes, to, replace)?;

    opened.report.skip_also(prepared.skipped.clone());
    console.print(&account::of_rows(&opened.report))?;
    console.print(&account::of_doubts(&opened.report))?;
    console.say(&format!("Wrote {}. {}", shown(to), english(prepared.account())), style::PLAIN)?;
    console.say(&english(file.advice), style::PLAIN)?;
    if carrier == Carrier::Page {
        console.say("To collect what pupils send back: parlour results FILE...", style::PLAIN)?;
    }
    Ok(())
}

/// A pipe is given the link alone.
fn as_a_link(
    console: &mut Console,
    opened: &Reading,
    plan: &HomeworkPlan,
    page: &PageAddress,
    qr_file: Option<&Path>,
    replace: bool,
) -> Result<(), Failure> {
    let link = plan.link(&opened.pack, page).map_err(Failure::usage)?;
    if let Some(path) = qr_file {
        check_ending(path, "svg", "--qr takes a file that ends in .svg")?;
        write_file(link.qr.to_svg().as_bytes(), path, replace)?;
    }
    for doubt in
        account::doubts(&opened.report).into_iter().chain(link.warnings.iter().map(english))
    {
        console.warn(&doubt);
    }
    console.remark(&english(link.prepared.account()));
    print_raw(&format!("{}\n", link.address))?;
    if qr_file.is_some() || !io::stdout().is_terminal() {
        return Ok(());
    }
    let (qr, (width, height)) = (qr_code(&link.qr), console.size());
    if qr[0].width() > width || qr.len() >= height {
        console.remark("Its QR code is larger than this window. To save that, add: --qr FILE.svg");
        return Ok(());
    }
    console.print(&qr)
}

fn check_ending(path: &Path, ending: &str, rule: &str) -> Result<(), Failure> {
    if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)) {
        return Ok(());
    }
    Err(Failure::Usage(format!("{rule}, and not {}", path.display())))
}
