//! Mazes as the programs offer them.

use serde::Serialize;

use super::{Event, Level, Maze, Setup, View};
use crate::words::{Message, Worded};
use crate::{Category, GameKind, Playable, Rng, Score, Unranked, message};

#[derive(Serialize)]
struct Summary {
    steps: usize,
    par: usize,
    over: bool,
}

impl Playable for Maze {
    fn kind(_: &View) -> GameKind {
        GameKind::Maze
    }

    fn title(view: &View) -> Message {
        view.level.map_or_else(|| message!("maze-drawn-title"), Level::title)
    }

    /// A question after each of so many levels would only be in the way.
    fn asks_for_a_name(view: &View) -> bool {
        view.level.is_some_and(|level| level.number().is_none())
    }

    fn summary(view: &View) -> impl Serialize {
        Summary { steps: view.steps(), par: view.par, over: view.board.is_won() }
    }

    fn lowest_format(_: &Setup) -> u64 {
        2
    }

    fn redeal(setup: &Setup, _: &View, _: &mut Rng) -> Setup {
        setup.clone()
    }

    fn describe(event: &Event, view: &View) -> Option<Message> {
        event.sentence(view)
    }

    fn headline(view: &View) -> Message {
        message!("maze-headline", stars = view.stars().map_or(0, super::Stars::count))
    }

    fn progress(view: &View) -> Message {
        let level = view.level.map_or_else(|| message!("maze-drawn"), Message::from);
        let (eaten, cookies) = view.cookies_eaten();
        message!("maze-progress", level, eaten, cookies)
    }

    fn describe_category(name: &str) -> Option<Message> {
        Level::of_category(name).map(|level| level.message())
    }

    fn score(view: &View) -> Result<Score, Unranked> {
        let name = view.level.ok_or(Unranked::Handmade)?.category();
        let value = view.steps().try_into().unwrap_or(u32::MAX);
        Ok(Score { category: Category { game: GameKind::Maze, name }, value, player: None })
    }
}
