//! Pac-Man as the programs offer it.

use alloc::format;
use alloc::string::String;

use serde::Serialize;

use super::{Event, PacMan, View};
use crate::words::count;
use crate::{Category, GameKind, Playable, Score, Unranked};

impl Playable for PacMan {
    const KIND: GameKind = GameKind::PacMan;

    fn summary(view: &View) -> impl Serialize {
        view
    }

    fn describe(event: &Event, _: &View) -> Option<String> {
        event.sentence()
    }

    fn progress(view: &View) -> String {
        let cookies = count(view.cookies(), "cookie", "cookies");
        let commands = count(view.commands, "command", "commands");
        format!("{}, {} of {cookies}, {commands}", view.size, view.cookies_eaten)
    }

    /// Two densities that round to the same number of cookies are the same game.
    fn score(view: &View) -> Result<Score, Unranked> {
        let name = format!("{} with {}", view.size, count(view.cookies(), "cookie", "cookies"));
        Ok(Score {
            category: Category { game: Self::KIND, name },
            value: view.commands,
            player: None,
        })
    }
}
