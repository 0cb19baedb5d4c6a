//! Pac-Man as the programs offer it.

use alloc::format;
use alloc::vec::Vec;

use serde::Serialize;

use super::{Event, PacMan, Setup, View};
use crate::words::Message;
use crate::{Category, GameKind, Playable, Rng, Score, Unranked, message};

impl Playable for PacMan {
    fn kind(_: &View) -> GameKind {
        GameKind::PacMan
    }

    fn summary(view: &View) -> impl Serialize {
        view
    }

    fn redeal(setup: &Setup, _: &View, rng: &mut Rng) -> Setup {
        Setup::with_cookies(setup.size, setup.cookies.len(), rng)
    }

    fn describe(event: &Event, _: &View) -> Option<Message> {
        event.sentence()
    }

    fn headline(_: &View) -> Message {
        message!("pacman-headline")
    }

    fn progress(view: &View) -> Message {
        let (size, eaten, cookies) = (view.size, view.cookies_eaten, view.cookies());
        let commands = GameKind::PacMan.score_in_words(view.commands);
        message!("pacman-progress", size, eaten, cookies, commands)
    }

    fn describe_category(name: &str) -> Option<Message> {
        let [size, "with", cookies, _] = name.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(message!("pacman-category", size, cookies = cookies.parse::<usize>().ok()?))
    }

    /// Two densities that round to the same number of cookies are the same game.
    fn score(view: &View) -> Result<Score, Unranked> {
        let name = match view.cookies() {
            1 => format!("{} with 1 cookie", view.size),
            cookies => format!("{} with {cookies} cookies", view.size),
        };
        Ok(Score {
            category: Category { game: GameKind::PacMan, name },
            value: view.commands,
            player: None,
        })
    }
}
