//! `parlour memory`.

mod board;
mod review;
mod screen;

use std::path::PathBuf;

use parlour_core::deck::{BuiltIn, Practice};
use parlour_core::memory::{Layout, Level, Plan, Review};
use parlour_core::words::Choice;
use parlour_core::{Next, gentle};
use parlour_host::decks::{Pack, RowNote};
use parlour_host::words::WordedError;

pub(crate) use self::screen::Screen;
use super::deck_options::{FocusFlags, Opened, SideFlags};
use crate::decks::ReadingFlags;
use crate::flags::{choice, parsed};
use crate::play::{GameOptions, Launcher, seats};
use crate::terminal::{Console, Failure};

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
    /// A few pairs, growing as it goes well, with no counts and no scores
    #[arg(long, conflicts_with_all = ["size", "players", "computers"])]
    gentle: bool,
    #[command(flatten)]
    sides: SideFlags,
    #[command(flatten)]
    focus: FocusFlags,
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

pub(crate) fn by_pairs(text: &str) -> Result<Layout, String> {
    let (fewest, most) = Layout::PAIRS.into_inner();
    let layout = text.trim().parse().ok().and_then(|pairs| Layout::of_pairs(pairs).ok());
    layout.ok_or_else(|| format!("a board has {fewest} to {most} pairs"))
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options {
        size,
        pairs,
        deck,
        halves,
        gentle,
        sides,
        focus,
        players,
        computers,
        game,
        flags,
    } = options;
    let opened =
        Opened::of(launcher, &deck.unwrap_or_else(|| BuiltIn::NUMBERS.name().into()), flags)?;
    let pack = opened.pack().part_to_play(&opened.part).map_err(Failure::usage)?;
    let mut plan = Plan {
        layout: size.or(pairs),
        is_in_halves: halves,
        showings: sides.apply(launcher, &pack)?,
        seats: seats(players, computers),
        ..Plan::default()
    };
    if gentle {
        plan = plan.gentle(pairs.map_or(gentle::FIRST_SIZE, |layout| layout.pairs().into()));
    }
    if let Some(only) = focus.only {
        let study = opened.study(launcher, &focus.learner.unwrap_or_default(), true)?;
        plan = study.memory(plan, only).map_err(Failure::failed)?;
    }
    deal_and_play(launcher, &game, (&pack, &plan), |console, skipped| opened.tell(console, skipped))
}

/// Plays a game like the one under `review`, which had this `plan`, with its worst pairs in it.
pub(crate) fn practise(
    launcher: &mut Launcher,
    review: &Review,
    plan: &Plan,
) -> Result<(), Failure> {
    const NOTHING: &str = "that game had no slips, so there is nothing to practise";
    let plan = review.practice_plan(plan).ok_or_else(|| Failure::Failed(NOTHING.into()))?;
    play_for_practice(launcher, review.practice(), &plan)
}

/// Plays to a `plan` that has pairs to be practised, from the deck that they are in.
pub(super) fn play_for_practice(
    launcher: &mut Launcher,
    practice: Practice,
    plan: &Plan,
) -> Result<(), Failure> {
    let pack = launcher.store.library.for_practice(practice);
    deal_and_play(launcher, &GameOptions::default(), (&pack, plan), |_, _| {})
}

/// A gentle game is followed by another for as long as that is wanted.
fn deal_and_play(
    launcher: &mut Launcher,
    game: &GameOptions,
    (pack, plan): (&Pack, &Plan),
    tell: impl FnOnce(&mut Console, Vec<RowNote>),
) -> Result<(), Failure> {
    let mut table =
        launcher.begin_from_deck::<Screen>(game, |rng, watch| pack.deal(plan, rng, watch), tell)?;
    while plan.is_gentle
        && table.next() == Next::Over
        && !game.json
        && launcher.console.offer("Again?")?
    {
        let (game, plan) = (GameOptions::default(), table.plan());
        table = launcher.begin_from_deck::<Screen>(
            &game,
            |rng, watch| pack.deal(&plan, rng, watch),
            |_, _| {},
        )?;
    }
    Ok(())
}
