//! `parlour results`.

mod collecting;
mod kept;

use std::path::PathBuf;

use parlour_core::message;
use parlour_host::class::Results;
use parlour_host::homework::Inbox;
use parlour_host::words::shown;
use parlour_room::words::english;

use self::kept::Kept;
use crate::flags::SpreadsheetFile;
use crate::play::Launcher;
use crate::room_failure::failed;
use crate::terminal::{Console, Failure, Line, columns, count, print_json, style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Homework to collect first: files, folders or zips of them, codes, or - for standard input
    #[arg(value_name = "HANDED-IN", conflicts_with = "delete")]
    files: Vec<PathBuf>,
    /// The room or the homework with this code, and not the newest
    #[arg(long, visible_alias = "homework", value_name = "CODE")]
    room: Option<String>,
    /// List the rooms and the homework that are kept
    #[arg(long, conflicts_with_all = ["room", "to"])]
    list: bool,
    /// Delete that one's results, for good
    #[arg(long, requires = "room", conflicts_with_all = ["list", "to", "json"])]
    delete: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct Output {
    /// Write a row for each pupil in each game to this .csv or .xlsx file
    #[arg(long, value_name = "FILE", value_parser = SpreadsheetFile::parser())]
    to: Option<SpreadsheetFile>,
    /// Replace that file if it exists
    #[arg(long, requires = "to")]
    replace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { files, room: code, list, delete, output } = options;
    let Launcher { console, store, .. } = launcher;
    let received = if files.is_empty() {
        None
    } else {
        Some(collecting::collect(console, &Inbox::of(&store.library), &files)?)
    };
    let all = Kept::all(console, store).map_err(failed)?;
    if list {
        return list_all(console, &all, output.json);
    }
    let is_wanted = |kept: &&Kept| match (&code, &received, kept) {
        (Some(code), ..) => code.trim().eq_ignore_ascii_case(kept.code()),
        (None, Some(received), Kept::Homework(one)) => received.homework.contains(&one.homework),
        (None, received, _) => received.is_none(),
    };
    let mut wanted = all.iter().filter(is_wanted);
    let kept = wanted.next().ok_or_else(|| {
        Failure::Failed(match &code {
            Some(code) => format!("no room or homework has the code {code}; see parlour results --list"),
            None => "no class has played here yet, and no homework has been collected; see parlour host --help, or parlour deck share --help".into(),
        })
    })?;
    if delete {
        kept.delete(store).map_err(failed)?;
        return console.say(&format!("Deleted {} and its results.", kept.name()), style::PLAIN);
    }
    give(console, kept, output)?;
    for other in wanted.filter(|_| received.is_some()) {
        let (what, code) = (other.title(&other.results(console).map_err(failed)?), other.code());
        console.remark(&format!("Some were of {what}; see parlour results --homework {code}"));
    }
    Ok(())
}

fn give(
    console: &mut Console,
    kept: &Kept,
    Output { to, replace, json }: Output,
) -> Result<(), Failure> {
    let results = kept.results(console).map_err(failed)?;
    if let Some(to) = &to {
        to.write(&results.to_spreadsheet(), replace)?;
    }
    match to {
        _ if json => print_json(&results.to_json()),
        Some(to) => {
            let pupils = count(results.pupils.len(), "pupil", "pupils");
            console.say(
                &format!("Wrote the results of {pupils} to {}.", shown(&to.path)),
                style::PLAIN,
            )
        }
        None => show(console, kept, &results),
    }
}

fn list_all(console: &mut Console, kept: &[Kept], json: bool) -> Result<(), Failure> {
    let mut all = Vec::new();
    for one in kept {
        match one.results(console) {
            Ok(results) => all.push((one, results)),
            Err(why) => console.warn(&format!("warning: {}: {}", one.name(), english(why))),
        }
    }
    if json {
        return print_json(&all.iter().map(|(_, results)| results.to_json()).collect::<Vec<_>>());
    }
    if kept.is_empty() {
        return console.say("No class has played here yet.", style::PLAIN);
    }
    let row = |(one, results): &(&Kept, Results)| {
        let pupils = count(results.pupils.len(), "pupil", "pupils");
        [&results.code, &english(results.local_time()), &pupils, &one.title(results)]
            .map(|cell| Line::plain(cell))
    };
    console.print(&columns(all.iter().map(row).collect(), &[2]))
}

fn show(console: &mut Console, kept: &Kept, results: &Results) -> Result<(), Failure> {
    let heading = |text: &str| [Line::default(), Line::styled(text, style::STRONG)];
    let title = format!("{}, {}, {}", results.deck, english(results.local_time()), kept.name());
    let mut lines = vec![Line::styled(&title, style::TITLE)];
    if results.rounds.is_empty() {
        lines.push(Line::plain(&english(message!("teacher-results-none"))));
    }
    for (number, round) in (1_usize..).zip(&results.rounds) {
        lines.extend(heading(&kept.heading_of(number, round)));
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
