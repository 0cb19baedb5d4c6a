//! Pac-Man's coach: par, and the next step towards it.

use alloc::vec::Vec;

use serde::Serialize;

use super::{Command, PacMan, Route, View};
use crate::words::{Message, sentences};
use crate::{Coach, NoHint, Replay, message};

/// The next step of the best route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// The step.
    #[serde(rename = "best")]
    pub next: Command,
    /// How many commands the route takes from here, that one included.
    pub commands_left: usize,
    /// Whether no route is shorter.
    pub is_exact: bool,
    #[serde(skip)]
    route: Route,
    /// The commands that had been made when it was given.
    #[serde(skip)]
    given_after: u32,
}

impl Hint {
    /// In words.
    pub fn sentence(&self) -> Message {
        let step = match self.next {
            Command::Left => message!("pacman-hint-left"),
            Command::Right => message!("pacman-hint-right"),
            Command::Move => message!("pacman-hint-move"),
        };
        let commands = self.commands_left;
        let rest = if self.is_exact {
            message!("pacman-hint-exact", commands)
        } else {
            message!("pacman-hint-found", commands)
        };
        sentences([step, rest])
    }
}

/// A cleared grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Review {
    /// How many commands the player took.
    pub commands: usize,
    /// The fewest that clear the grid. It is never more than the player's.
    pub par: usize,
    /// Whether that is proven. If not, it is the best route found.
    pub par_is_exact: bool,
    /// Whether the player's route was shorter than any that the search found.
    #[serde(skip)]
    pub has_beaten_the_search: bool,
    /// A route that makes par.
    pub route: Route,
    /// The player's route.
    #[serde(skip)]
    pub played: Route,
    /// The grid as it was at the start.
    #[serde(skip)]
    pub opening: View,
}

impl Review {
    /// What to call its par.
    pub fn par_heading(&self) -> Message {
        if self.par_is_exact { message!("pacman-par") } else { message!("pacman-par-found") }
    }
}

impl Coach for PacMan {
    type Hint = Hint;
    type Review = Review;

    /// A route that is being followed is kept: two guesses at the best could lead back and forth.
    fn hint(view: &View, earlier: Option<&Hint>) -> Result<Hint, NoHint> {
        let followed = earlier.and_then(|hint| {
            hint.route.rest_from(view.commands.checked_sub(hint.given_after)? as usize, view)
        });
        let route = followed
            .filter(|route| route.is_exact || view.cookies_left > Route::EXACT_UP_TO)
            .unwrap_or_else(|| Route::best(view));
        Ok(Hint {
            next: *route.commands.first().ok_or(NoHint::NoMove)?,
            commands_left: route.commands.len(),
            is_exact: route.is_exact,
            route,
            given_after: view.commands,
        })
    }

    fn review(mut replay: Replay<Self>) -> Review {
        let (opening, mut commands) = (replay.view().clone(), Vec::new());
        while let Some(command) = replay.upcoming() {
            commands.push(command);
            replay.advance();
        }
        let (found, played) = (Route::best(&opening), Route { commands, is_exact: false });
        let has_beaten_the_search = played.commands.len() < found.commands.len();
        let route = if has_beaten_the_search { played.clone() } else { found };
        Review {
            commands: played.commands.len(),
            par: route.commands.len(),
            par_is_exact: route.is_exact,
            has_beaten_the_search,
            route,
            played,
            opening,
        }
    }

    fn verdict(review: &Review) -> Message {
        let Review { commands, par, par_is_exact, .. } = *review;
        let what = if par_is_exact {
            message!("pacman-par-is-exact")
        } else {
            message!("pacman-par-is-found")
        };
        match commands - par {
            0 if review.has_beaten_the_search => message!("pacman-verdict-beaten", par),
            0 => message!("pacman-verdict-made", par, what),
            over => message!("pacman-verdict-over", par, what, over),
        }
    }
}
