//! `parlour progress`.

use std::path::PathBuf;
use std::sync::Arc;

use parlour_core::learning::Tally;
use parlour_core::words::Worded;
use parlour_host::decks::Catalogue;
use parlour_host::learning::{ProgressRow, Report, Study};
use parlour_host::schedule::{Calendar, Learner};
use parlour_host::words::{english, shown};
use serde::Serialize;

use crate::decks::{self, ReadingFlags};
use crate::flags::{SpreadsheetFile, parsed};
use crate::play::Launcher;
use crate::terminal::{Failure, Line, columns, count, print_json, style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A deck's name, or a file or folder; without one, every deck that has been begun
    #[arg(value_name = "DECK")]
    deck: Option<PathBuf>,
    /// Whose progress, if several people learn here
    #[arg(long, value_name = "NAME", value_parser = parsed::<Learner>)]
    learner: Option<Learner>,
    /// A time in RFC 3339, to stand in for the clock
    #[arg(long, value_name = "TIME", value_parser = parsed::<Calendar>)]
    now: Option<Calendar>,
    /// Write a row for each pair and direction that has been rated to this .csv or .xlsx file
    #[arg(long, value_name = "FILE", value_parser = SpreadsheetFile::parser())]
    to: Option<SpreadsheetFile>,
    /// Replace that file if it exists
    #[arg(long, requires = "to")]
    replace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: ReadingFlags,
}

pub(crate) fn run(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { deck, learner, now, to, replace, json, flags } = options;
    let Launcher { console, store, .. } = launcher;
    let (learner, today, answers) =
        (learner.unwrap_or_default(), now.unwrap_or_default().today(), &*store.answers);
    let studies = match &deck {
        Some(deck) => {
            let (whole, part) = decks::open_with_part(console, &store.library, deck, flags)?;
            let study = Study::of(Arc::new(whole.pack), answers, &learner, today)?;
            vec![study.narrowed_to(&part).map_err(Failure::usage)?]
        }
        None => Study::all(&Catalogue::of(&store.library)?, answers, &learner, today)?,
    };
    if let Some(to) = &to {
        let mut rows = Vec::new();
        for study in &studies {
            rows.extend(study.rows(answers)?);
        }
        let written = count(rows.len(), "row", "rows");
        to.write(&ProgressRow::spreadsheet(rows), replace)?;
        if !json {
            return console.say(&format!("Wrote {written} to {}.", shown(&to.path)), style::PLAIN);
        }
    }
    let others: Vec<Learner> =
        answers.learners()?.into_iter().map(|(learner, _)| learner).collect();
    match (&studies[..], deck.is_some(), json) {
        ([study], true, true) => {
            print_json(&InFull::of(study, &study.report(answers)?, study.rows(answers)?))
        }
        ([study], true, false) => {
            console.print(&of_deck(study, &study.report(answers)?, console.space().width))
        }
        (_, _, true) => {
            let decks = studies
                .iter()
                .map(|study| Named { name: &study.name, tally: study.tally() })
                .collect();
            print_json(&Overview { learner: &learner, learners: others, decks })
        }
        (_, _, false) => console.print(&of_all(&studies, &learner, &others)),
    }
}

#[derive(Serialize)]
struct Named<'a> {
    name: &'a str,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Overview<'a> {
    learner: &'a Learner,
    learners: Vec<Learner>,
    decks: Vec<Named<'a>>,
}

#[derive(Serialize)]
struct InFull<'a> {
    deck: &'a str,
    learner: &'a Learner,
    #[serde(flatten)]
    tally: Tally,
    lessons: Vec<Named<'a>>,
    forecast: Vec<Forecast>,
    pairs: Vec<ProgressRow>,
}

#[derive(Serialize)]
struct Forecast {
    date: String,
    due: usize,
}

impl<'a> InFull<'a> {
    fn of(study: &'a Study, report: &'a Report, pairs: Vec<ProgressRow>) -> Self {
        let lessons =
            report.lessons.iter().map(|(name, tally)| Named { name, tally: *tally }).collect();
        let forecast = report
            .forecast
            .iter()
            .map(|&(date, due)| Forecast { date: date.to_string(), due })
            .collect();
        Self {
            deck: &study.name,
            learner: &study.learner,
            tally: report.tally,
            lessons,
            forecast,
            pairs,
        }
    }
}

fn title(what: &str, learner: &Learner) -> Line {
    let whose = if learner.name().is_empty() {
        String::new()
    } else {
        format!("   Learner: {}", learner.name())
    };
    Line::styled(what, style::TITLE).and(&whose, style::QUIET)
}

fn tallies<'a>(heading: &str, named: impl Iterator<Item = (&'a str, Tally)>) -> Vec<Line> {
    const WIDEST_NAME: usize = 44;
    let mut rows = vec![
        [heading, "New", "Learning", "Known", "Due"]
            .map(|heading| Line::styled(heading, style::QUIET)),
    ];
    for (name, Tally { new, learning, known, due }) in named {
        let [new, learning, known, due] =
            [new, learning, known, due].map(|count| Line::plain(&count.to_string()));
        rows.push([Line::plain(name).clipped(WIDEST_NAME), new, learning, known, due]);
    }
    columns(rows, &[1, 2, 3, 4])
}

fn of_all(studies: &[Study], learner: &Learner, all_learners: &[Learner]) -> Vec<Line> {
    let mut lines = vec![title("Progress", learner), Line::default()];
    if studies.is_empty() {
        lines.push(Line::plain("No kept deck has been begun. Try: parlour learn french"));
    } else {
        lines.extend(tallies("Deck", studies.iter().map(|study| (&*study.name, study.tally()))));
    }
    let others = all_learners.iter().filter(|other| *other != learner && !other.name().is_empty());
    let others: Vec<String> = others.map(|other| english(other.message())).collect();
    if !others.is_empty() {
        let others = format!("Others who learn here (see --learner): {}", others.join(", "));
        lines.extend([Line::default(), Line::styled(&others, style::QUIET)]);
    }
    lines
}

fn of_deck(study: &Study, report: &Report, width: usize) -> Vec<Line> {
    let mut lines =
        vec![title(&format!("Progress: {}", study.name), &study.learner), Line::default()];
    lines.extend(Line::wrapped(
        &format!("{} {}", english(report.tally), english(study.outlook())),
        style::PLAIN,
        width,
    ));
    if !report.lessons.is_empty() {
        lines.push(Line::default());
        lines.extend(tallies(
            "Lesson",
            report.lessons.iter().map(|(name, tally)| (&**name, *tally)),
        ));
    }
    if !report.hardest.is_empty() {
        let room = (width.saturating_sub(18) / 3).max(4);
        let mut rows = vec![
            ["Hardest", "Answer", "Misses", "Mistaken for"]
                .map(|heading| Line::styled(heading, style::QUIET)),
        ];
        for hard in &report.hardest {
            let cells = [
                hard.faces[0].label(),
                hard.faces[1].label(),
                &hard.misses.to_string(),
                &hard.mistaken_for.join("; "),
            ];
            rows.push(cells.map(|cell| Line::plain(cell).clipped(room)));
        }
        lines.push(Line::default());
        lines.extend(columns(rows, &[2]));
    }
    if study.is_begun() {
        lines.extend([Line::default(), Line::styled("Due in the days to come", style::STRONG)]);
        lines.extend(plot(report, width));
    }
    lines
}

fn plot(report: &Report, width: usize) -> Vec<Line> {
    let most = report.forecast.iter().map(|(_, due)| *due).max().unwrap_or(0);
    let longest = width.saturating_sub(26).clamp(1, 40).min(most);
    let row = |&(date, due): &(_, usize)| {
        let bar = "█".repeat((due * longest).div_ceil(most.max(1)));
        [
            Line::plain(&format!("{date}")),
            Line::plain(&due.to_string()),
            Line::styled(&bar, style::GOOD),
        ]
    };
    columns(report.forecast.iter().map(row).collect(), &[1])
}
