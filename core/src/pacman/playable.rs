//! Pac-Man as the programs offer it.

use alloc::format;
use alloc::string::String;

use serde::Serialize;

use super::{Event, PacMan, Setup, View};
use crate::words::count;
use crate::{Category, GameKind, Playable, Rng, Score, Unranked};

impl Playable for PacMan {
    const KIND: GameKind = GameKind::PacMan;

    fn summary(view: &View) -> impl Serialize {
        view
    }

    fn redeal(setup: &Setup, _: &View, rng: &mut Rng) -> Setup {
        Setup::with_cookies(setup.size, setup.cookies.len(), rng)
    }

    fn describe(event: &Event, _: &View) -> Option<String> {
        event.sentence()
    }

    fn headline(_: &View) -> String {
        "Every cookie eaten!".into()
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
