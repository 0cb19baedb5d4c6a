//! `parlour host`.

mod desk;
mod page;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use parlour_core::Seed;
use parlour_core::class::{Assignment, ClassGame, Stock, StockTerms};
use parlour_core::deck::Showings;
use parlour_core::learning::Ask;
use parlour_core::marking::Accents;
use parlour_host::words::Locale;
use parlour_room::words::english;
use parlour_room::{KeptRoom, Listen, RoomPlan, Server, Settings};

use self::desk::News;
use crate::decks::{ReadingFlags, with_progress};
use crate::flags::{choice, number, number_within, showings};
use crate::games::deck_options::Opened;
use crate::play::Launcher;
use crate::room_failure::failed;
use crate::terminal::{Failure, print_json};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A deck's name, or a file or folder; without one, the room that was stopped goes on
    #[arg(value_name = "DECK")]
    deck: Option<PathBuf>,
    #[command(flatten)]
    room: RoomFlags,
    /// Listen only on this address of this computer [default: all of them]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<IpAddr>,
    /// The port; 0 is any that is free [default: the first free one from 7310]
    #[arg(long, value_name = "N", value_parser = number::<u16>)]
    port: Option<u16>,
    /// Print the room's addresses and the teacher's token as JSON, and read no commands
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: ReadingFlags,
}

#[derive(clap::Args)]
#[group(multiple = true, requires = "deck")]
struct RoomFlags {
    /// The first game; shared is Memory by turns, two to six to a board [default: memory]
    #[arg(long, value_name = "GAME", value_parser = choice::<ClassGame>(), ignore_case = true)]
    activity: Option<ClassGame>,
    /// How many pairs a game has, as far as there are that many [default: 8, or 6 for match, or 10]
    #[arg(long, visible_alias = "questions", value_name = "N", value_parser = number_within(1..=Stock::MOST_PAIRS))]
    pairs: Option<usize>,
    /// The side that is shown; the other is asked for [default: a]
    #[arg(long, value_name = "SIDE", value_parser = choice::<Ask>(), ignore_case = true)]
    ask: Option<Ask>,
    /// Whether a missing accent, or one letter of a long word, passes as a slip [default: lenient]
    #[arg(long, value_name = "HOW", value_parser = choice::<Accents>(), ignore_case = true)]
    accents: Option<Accents>,
    /// What the two sides show: word, picture, sound or word-and-picture
    #[arg(long, value_name = "A,B", value_parser = showings)]
    show: Option<Showings>,
    /// In Memory, keep the two sides of the pairs apart
    #[arg(long)]
    halves: bool,
    /// Show generated names in place of those that pupils give
    #[arg(long)]
    nicknames: bool,
    /// Deal the games that this number always gives
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
}

pub(crate) fn run(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { deck, room, listen, port, json, flags } = options;
    let listen = Listen { address: listen, port };
    let (teller, news) = mpsc::channel();
    let waker = teller.clone();
    let wake = move || drop(waker.send(News::Changed));
    let server = match deck {
        Some(deck) => {
            let opened = Opened::of(launcher, &deck, flags)?;
            open(launcher, opened, &room, listen, wake)?
        }
        None => take_up(launcher, listen, wake)?,
    };
    if !json {
        return desk::run(&mut launcher.console, &server, teller, &news);
    }
    print_json(&server.links())?;
    news.iter().find_map(|_| server.ending()).unwrap_or(Ok(())).map_err(failed)
}

fn open(
    launcher: &mut Launcher,
    opened: Opened,
    flags: &RoomFlags,
    listen: Listen,
    wake: impl Fn() + Send + 'static,
) -> Result<Server, Failure> {
    let &RoomFlags { activity, pairs, ask, accents, show, halves, nicknames, seed } = flags;
    let terms =
        StockTerms { show: show.unwrap_or_default(), accents: accents.unwrap_or_default(), halves };
    opened.pack().deck().check_showings(terms.show).map_err(Failure::usage)?;
    let next =
        Assignment { game: activity.unwrap_or_default(), pairs, ask: ask.unwrap_or_default() };
    let plan = RoomPlan {
        pack: Arc::new(opened.pack().clone()),
        part: opened.part.clone(),
        terms,
        settings: Settings { next, nicknames, ..Settings::default() },
        locale: Locale::of_the_system(),
        seed: seed.map(Seed),
    };
    let prepared = with_progress("Reading", |watch| plan.prepare(watch));
    let mut prepared = prepared.map_err(|why| Failure::Usage(english(why)))?;
    opened.tell(&mut launcher.console, std::mem::take(&mut prepared.skipped));
    if let Some(sampled) = &prepared.sampled {
        launcher.console.remark(&english(sampled));
    }
    let server = prepared.open(&launcher.store, listen, wake).map_err(failed)?;
    if let Ok(Some(earlier)) = KeptRoom::unfinished(&launcher.store) {
        launcher.console.remark(&format!("Room {} is unfinished. To go on with that instead, close this one and run: parlour host", earlier.code()));
    }
    Ok(server)
}

fn take_up(
    launcher: &mut Launcher,
    listen: Listen,
    wake: impl Fn() + Send + 'static,
) -> Result<Server, Failure> {
    let room = KeptRoom::unfinished(&launcher.store).map_err(failed)?.ok_or_else(|| {
        Failure::Failed(
            "there is no unfinished room; to open one, name a deck: parlour host french".into(),
        )
    })?;
    let (server, damage) = room.take_up(listen, wake).map_err(failed)?;
    if let Some(damage) = damage {
        launcher.console.warn(&english(damage));
    }
    Ok(server)
}
