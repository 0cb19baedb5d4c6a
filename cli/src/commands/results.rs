//! `parlour results`.

use std::path::PathBuf;

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::class::Results;
use parlour_host::words::shown;
use parlour_room::KeptRoom;
use parlour_room::words::english;

use super::room_failure::failed;
use crate::flags::csv_file;
use crate::play::Launcher;
use crate::terminal::{Console, Failure, Line, columns, count, print_json, style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The room with this code, and not the newest
    #[arg(long, value_name = "CODE")]
    room: Option<String>,
    /// List the rooms that are kept
    #[arg(long, conflicts_with_all = ["room", "to"])]
    list: bool,
    /// Delete that room and its results, for good
    #[arg(long, requires = "room", conflicts_with_all = ["list", "to", "json"])]
    delete: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct Output {
    /// Write a row for each pupil in each game to this file
    #[arg(long, value_name = "FILE.csv", value_parser = csv_file())]
    to: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "to")]
    replace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { room: code, list, delete, output: Output { to, replace, json } } = options;
    let Launcher { console, store, .. } = launcher;

    let rooms = KeptRoom::all(store).map_err(failed)?;
    if list {
        return list_all(console, &rooms, json);
    }
    let room =
        rooms.iter().find(|room| code.as_ref().is_none_or(|code| code.trim() == room.code()));
    let room = room.ok_or_else(|| match code {
        Some(code) => {
            Failure::Failed(format!("no room has the code {code}; see parlour results --list"))
        }
        None => Failure::Failed("no class has played here yet; see parlour host --help".into()),
    })?;
    if delete {
        room.delete().map_err(failed)?;
        return console
            .say(&format!("Deleted room {} and its results.", room.code()), style::PLAIN);
    }
    let results = results_of(console, room).map_err(failed)?;
    if let Some(to) = &to {
        results.write_csv(to, replace)?;
    }
    match to {
        _ if json => print_json(&results.to_json()),
        Some(to) => {
            let pupils = count(results.pupils.len(), "pupil", "pupils");
            console.say(&format!("Wrote the results of {pupils} to {}.", shown(&to)), style::PLAIN)
        }
        None => show(console, &results),
    }
}

fn results_of(console: &mut Console, room: &KeptRoom) -> Result<Results, Message> {
    let (results, damage) = room.results()?;
    if let Some(damage) = damage {
        console.warn(&english(damage));
    }
    Ok(results)
}

fn list_all(console: &mut Console, rooms: &[KeptRoom], json: bool) -> Result<(), Failure> {
    let mut all = Vec::new();
    for room in rooms {
        match results_of(console, room) {
            Ok(results) => all.push(results),
            Err(why) => console.warn(&format!("warning: room {}: {}", room.code(), english(why))),
        }
    }
    if json {
        return print_json(&all.iter().map(Results::to_json).collect::<Vec<_>>());
    }
    if rooms.is_empty() {
        return console.say("No class has played here yet.", style::PLAIN);
    }
    let row = |results: &Results| {
        let pupils = count(results.pupils.len(), "pupil", "pupils");
        [&results.code, &results.local_time(), &pupils, &results.deck].map(|cell| Line::plain(cell))
    };
    console.print(&columns(all.iter().map(row).collect(), &[2]))
}

fn show(console: &mut Console, results: &Results) -> Result<(), Failure> {
    let heading = |text: &str| [Line::default(), Line::styled(text, style::STRONG)];
    let title = format!("{}, {}, room {}", results.deck, results.local_time(), results.code);
    let mut lines = vec![Line::styled(&title, style::TITLE)];
    if results.rounds.is_empty() {
        lines.push(Line::plain(&english(message!("teacher-results-none"))));
    }
    for (number, round) in (1_usize..).zip(&results.rounds) {
        lines.extend(heading(&english(message!("teacher-round", number, game = round.game))));
        let rows = round.sheets.iter().map(|sheet| {
            [Line::plain(&sheet.name), Line::plain(&english(sheet.summary(round.pairs)))]
        });
        lines.extend(columns(rows.collect(), &[]));
    }
    let missed: Vec<_> = results.by_pair().into_iter().filter(|row| row.tally.missed > 0).collect();
    if !missed.is_empty() {
        lines.extend(heading("Missed most: times missed, of times asked"));
        let rows = missed.iter().map(|row| {
            let by = format!("{} of {}", row.tally.missed, row.tally.asked);
            [Line::styled(&by, style::QUIET), Line::plain(&row.label())]
        });
        lines.extend(columns(rows.collect(), &[]));
    }
    console.print(&lines)
}
