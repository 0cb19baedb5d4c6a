//! `parlour memory`.

mod board;
mod review;
mod screen;

use std::path::{Path, PathBuf};

use parlour_core::deck::{BuiltIn, Showing, Showings};
use parlour_core::memory::{Layout, Level, Plan, Review};
use parlour_core::words::Choice;
use parlour_core::{Origin, Seed, Table, message};
use parlour_host::decks::{Dealt, Reading, Report};
use parlour_host::words::{WordedError, english};
use parlour_host::{Chance, Saving};

pub(crate) use self::screen::Screen;
use crate::decks::{self, ReadingFlags, STANDARD_INPUT, with_progress};
use crate::flags::{choice, for_each_side, parsed};
use crate::play::{GameOptions, Launcher, seats};
use crate::terminal::{Failure, quoted};

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Rows and columns: any even board of 4 to 400 tiles [default: 4x4]
    #[arg(long, value_name = "RxC", value_parser = by_size, conflicts_with = "pairs")]
    size: Option<Layout>,
    /// A tidy board of this many pairs, 2 to 200
    #[arg(long, value_name = "N", value_parser = by_pairs)]
    pairs: Option<Layout>,
    /// A deck from `parlour deck list`, or your own: a word list, a spreadsheet, a document, an Anki
    /// or H5P package, or a folder or zip of pictures and sounds [default: numbers]
    #[arg(long, value_name = "NAME|PATH")]
    deck: Option<PathBuf>,
    /// Lay questions and answers apart, so that a turn is one of each
    #[arg(long)]
    halves: bool,
    /// What the two sides show: word, picture, sound or word-and-picture; a terminal shows any of
    /// them as its label
    #[arg(long, value_name = "A,B", value_parser = showings)]
    show: Option<Showings>,
    /// Do not speak words or play recordings
    #[arg(long)]
    mute: bool,
    /// Seat a person; repeat it for more
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// Seat a computer; repeat it for more, up to six seats in all
    #[arg(long = "computer", value_name = "LEVEL")]
    #[arg(value_parser = choice::<Level>(), ignore_case = true)]
    computers: Vec<Level>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    flags: ReadingFlags,
}

fn by_size(text: &str) -> Result<Layout, WordedError> {
    Layout::of_size(parsed(text)?).map_err(WordedError::of)
}

fn showings(text: &str) -> Result<Showings, WordedError> {
    for_each_side(text, |name| Ok(Showing::named(name, message!("noun-showing"))?))
}

pub(crate) fn by_pairs(text: &str) -> Result<Layout, String> {
    let (fewest, most) = Layout::PAIRS.into_inner();
    let layout = text.trim().parse().ok().and_then(|pairs| Layout::of_pairs(pairs).ok());
    layout.ok_or_else(|| format!("a board has {fewest} to {most} pairs"))
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { size, pairs, deck, halves, show, mute, players, computers, game, flags } =
        options;
    launcher.is_muted = mute;
    let deck = deck.unwrap_or_else(|| BuiltIn::NUMBERS.name().into());
    if deck == Path::new(STANDARD_INPUT) {
        let first = "import the list first: parlour deck import - --name NAME";
        return Err(Failure::Usage(format!(
            "a game reads its moves from standard input, so {first}"
        )));
    }
    let opened = decks::open_to_play(&mut launcher.console, &launcher.store.library, &deck, flags)?;
    let plan = Plan {
        layout: size.or(pairs),
        is_in_halves: halves,
        showings: show.unwrap_or_default(),
        seats: seats(players, computers),
        ..Plan::default()
    };
    opened.pack.deck().check_showings(plan.showings).map_err(Failure::usage)?;
    deal_and_play(launcher, &game, (opened, &deck), &plan)
}

/// Plays a game like the one under `review`, which had this `plan`, with its worst pairs in it.
pub(crate) fn practise(
    launcher: &mut Launcher,
    review: &Review,
    plan: &Plan,
) -> Result<(), Failure> {
    const NOTHING: &str = "that game had no slips, so there is nothing to practise";
    let plan = review.practice_plan(plan).ok_or_else(|| Failure::Failed(NOTHING.into()))?;
    let pack = launcher.store.library.for_practice(review.practice());
    let opened = Reading { pack, report: Report::default() };
    deal_and_play(launcher, &GameOptions::default(), (opened, Path::new(&review.board.deck)), &plan)
}

/// Says how the deck was read, and keeps the board's media in the library for its save.
fn deal_and_play(
    launcher: &mut Launcher,
    game: &GameOptions,
    (opened, path): (Reading, &Path),
    plan: &Plan,
) -> Result<(), Failure> {
    let Chance { origin, mut rng } = Chance::new(game.seed.map(Seed))?;
    let dealt = with_progress("Dealing", |watch| opened.pack.deal(plan, &mut rng, watch));
    let Dealt { setup, deck_id, skipped, files } = dealt.map_err(Failure::failed)?;
    let doubts = decks::doubts(&opened.report);
    if let Some(account) = decks::in_brief(opened, skipped, &quoted(&path.to_string_lossy())) {
        launcher.console.remark(&account);
    }
    for doubt in doubts {
        launcher.console.warn(&doubt);
    }
    let table = Table::new(setup.map_err(Failure::usage)?, Origin { deck_id, ..origin });
    let table = table.map_err(Failure::usage)?;
    if game.saving() != Saving::Off
        && let Err(unsaved) = files.keep(&launcher.store.library)
    {
        launcher.console.warn(&english(unsaved));
    }
    launcher.sit_down::<Screen>(game, table, files)
}
