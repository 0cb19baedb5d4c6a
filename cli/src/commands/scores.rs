//! `parlour scores`.

use parlour_core::{Category, GameKind};
use parlour_host::words::english;
use parlour_host::{Scores, TopFive};
use serde::Serialize;

use crate::play::top_five_table;
use crate::terminal::{Console, Failure, Line, print_json, style};

pub(crate) fn list(
    console: &mut Console,
    scores: &dyn Scores,
    game: Option<GameKind>,
    json: bool,
) -> Result<(), Failure> {
    let mut all = TopFive::all(scores)?;
    all.retain(|top| game.is_none_or(|game| top.category.game == game));
    if json {
        return print_json(&all.iter().flat_map(records).collect::<Vec<_>>());
    }
    if let Some(game) = game.filter(|game| !game.is_scored()) {
        let command = if game == GameKind::Drill { "drill --chart" } else { "progress" };
        let none = format!("{} has no high scores. See parlour {command}.", english(game.title()));
        return console.say(&none, style::PLAIN);
    }
    if all.is_empty() {
        let which = game.map(|game| format!(" at {}", english(game.title()))).unwrap_or_default();
        let none = format!("No high scores yet{which}. Finish a solo game to set one.");
        return console.say(&none, style::PLAIN);
    }
    let tables: Vec<Vec<Line>> = all.iter().map(top_five_table).collect();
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
