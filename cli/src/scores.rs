//! High scores: after a game, and on `parlour scores`.

use parlour_core::{Category, GameKind, Playable};
use parlour_host::{Sitting, Standing, Store, TopFive};
use serde::Serialize;

use crate::failure::Failure;
use crate::terminal::{Console, Line, Question, columns, print_json, style};

/// Leaves room on an 80-column line for the rest of a score.
const WIDEST_NAME: usize = 40;

const NAME_HELP: &str = "Type the name to put beside your score, or press Enter to keep this one.";

/// Says what became of a finished game's result, asks for a name if it placed, and shows the top five.
pub(crate) fn announce<G: Playable>(
    console: &mut Console,
    sitting: &Sitting<G>,
    standing: &Standing,
) -> Result<(), Failure> {
    let mut signed = Ok(());
    match (standing, standing.remark()) {
        (Standing::Placed { is_signed: true, .. }, _) | (_, None) => {}
        (Standing::Placed { name, .. }, Some(remark)) => {
            if let Some(name) = ask_name(console, &remark, name)? {
                signed = sitting.sign(&name);
            }
        }
        (_, Some(remark)) => console.say(&remark, style::PLAIN)?,
    }
    match signed.and_then(|()| sitting.top_five()) {
        Ok(Some(top)) => {
            console.print(&[Line::default()])?;
            console.print(&table(&top))?;
        }
        Ok(None) => {}
        Err(error) => console.warn(&format!("warning: {error}")),
    }
    Ok(())
}

/// Tells of scores that have been set aside, if any have.
pub(crate) fn pass_on_notice(console: &mut Console, store: &dyn Store) {
    if let Some(notice) = store.take_notice() {
        console.warn(&notice.to_string());
    }
}

/// `None` if the player left without answering.
fn ask_name(console: &mut Console, remark: &str, offered: &str) -> Result<Option<String>, Failure> {
    console.print(&[Line::default()])?;
    console.say(remark, style::GOOD)?;
    let shown = Line::plain(offered).clipped(WIDEST_NAME);
    let question = Question::new(&format!("Your name [{shown}]: "));
    let typed = console.insist(&question, NAME_HELP, |name| Ok(name.to_owned()))?;
    Ok(typed.map(|name| if name.trim().is_empty() { offered.into() } else { name }))
}

/// `parlour scores`.
pub(crate) fn list(
    console: &mut Console,
    store: &dyn Store,
    game: Option<GameKind>,
    json: bool,
) -> Result<(), Failure> {
    let mut all = TopFive::all(store)?;
    all.retain(|top| game.is_none_or(|game| top.category.game == game));
    if json {
        return print_json(&all.iter().flat_map(records).collect::<Vec<_>>());
    }
    if all.is_empty() {
        let which = game.map(|game| format!(" at {}", game.title())).unwrap_or_default();
        let none = format!("No high scores yet{which}. Finish a solo game to set one.");
        return console.say(&none, style::PLAIN);
    }
    let tables: Vec<Vec<Line>> = all.iter().map(table).collect();
    console.print(&tables.join(&Line::default()))
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    category: &'a Category,
    rank: usize,
    name: &'a str,
    score: u32,
    date: String,
}

fn records(top: &TopFive) -> impl Iterator<Item = Record<'_>> {
    top.ranked().map(|(rank, entry)| Record {
        category: &entry.category,
        rank,
        name: &entry.name,
        score: entry.score,
        date: entry.date.to_string(),
    })
}

fn table(top: &TopFive) -> Vec<Line> {
    const SCORE_COLUMN: usize = 2;
    let title = Line::styled(&format!("Top five: {}", top.category), style::TITLE);
    if top.entries.is_empty() {
        return vec![title, Line::plain("  No scores yet.")];
    }
    let headings = ["", "Name", top.category.game.score_heading(), "Date", ""];
    let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
    for (rank, entry) in top.ranked() {
        let (mark, style) = match top.this_game {
            Some(id) if id == entry.id => ("< this game", style::GOOD),
            _ => ("", style::PLAIN),
        };
        let (score, date) = (entry.score.to_string(), entry.date.to_string());
        let cells = [&format!("{rank}."), &entry.name, &score, &date, mark];
        rows.push(cells.map(|cell| Line::styled(cell, style).clipped(WIDEST_NAME)));
    }
    [vec![title], columns(rows, &[SCORE_COLUMN])].concat()
}
