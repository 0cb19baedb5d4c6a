//! `parlour drill`.

mod screen;

use parlour_core::blackjack::{Cell, Row};
use parlour_core::drill::{Accuracy, Record, Setup};
use parlour_host::learning::chart_record;
use parlour_host::schedule::{Calendar, Learner};
use parlour_host::words::english;
use serde::Serialize;

pub(crate) use self::screen::Screen;
use super::blackjack::{RuleOptions, chart};
use crate::flags::{number_within, parsed};
use crate::play::{GameOptions, Launcher};
use crate::terminal::{Failure, Line, print_json};

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// How many hands to deal, 1 to 1000 [default: 20]
    #[arg(long, value_name = "N", value_parser = number_within(Setup::HANDS))]
    hands: Option<usize>,
    /// Who is learning, if several people do here
    #[arg(long, value_name = "NAME", value_parser = parsed::<Learner>)]
    learner: Option<Learner>,
    /// Only show the chart, with the learner's accuracy in each cell
    #[arg(long, conflicts_with_all = ["hands", "seed", "save"])]
    chart: bool,
    /// A time in RFC 3339, to stand in for the clock
    #[arg(long, value_name = "TIME", value_parser = parsed::<Calendar>)]
    now: Option<Calendar>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    game: GameOptions,
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { hands, learner, chart, now, rules, game } = options;
    let (rules, learner) = (rules.rules(), learner.unwrap_or_default());
    rules.check().map_err(Failure::usage)?;
    launcher.calendar = now.unwrap_or_default();
    let record = chart_record(rules, &*launcher.store.answers, &learner, launcher.calendar.today());
    let record = record.map_err(|why| Failure::Failed(english(why)))?;
    match (chart, game.json) {
        (true, true) => print_json(&cells(&record)),
        (true, false) => {
            let sheets = chart::sheets(&record, &learner, None, launcher.console.space());
            launcher.console.print(&sheets.join(&Line::default()))
        }
        (false, _) => {
            let hands = hands.unwrap_or(Setup::USUAL_HANDS);
            let deal =
                |rng: &mut _| record.deal(hands, learner.name(), rng).map_err(Failure::usage);
            launcher.begin::<Screen>(&game, deal).map(drop)
        }
    }
}

#[derive(Serialize)]
struct WrittenCell {
    row: String,
    upcard: String,
    advice: String,
    #[serde(flatten)]
    accuracy: Accuracy,
}

fn cells(record: &Record) -> Vec<WrittenCell> {
    let cells = Row::all().flat_map(Row::cells);
    let written = |cell: Cell| WrittenCell {
        row: cell.row.to_string(),
        upcard: cell.upcard.to_string(),
        advice: record.chart().advice(cell).to_string(),
        accuracy: record.accuracy(cell),
    };
    cells.map(written).collect()
}
