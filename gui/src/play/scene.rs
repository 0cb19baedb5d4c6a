//! What the window has to know about a game: how to draw it, and how to take a move.

use std::time::Duration;

use eframe::egui::{Rect, Ui};
use parlour_core::{Coach, Game, Names, Next, Playable, Table};

use super::Reviewer;
use crate::clock::Moment;
use crate::screens::Route;
use crate::settings::Settings;
use crate::shared::Shared;

pub(crate) type ViewOf<S> = <<S as Scene>::Game as Game>::View;
pub(crate) type EventOf<S> = <<S as Scene>::Game as Game>::Event;
pub(crate) type CommandOf<S> = <<S as Scene>::Game as Game>::Command;
pub(crate) type HintOf<S> = <<S as Scene>::Game as Coach>::Hint;

/// All that a scene is told about its game.
pub(crate) struct Stage<'a, G: Coach> {
    pub(crate) view: &'a G::View,
    pub(crate) next: Next<G::Command>,
    /// On the move that is due, if one has been asked for.
    pub(crate) hint: Option<&'a G::Hint>,
}

/// One game's side of the window. It holds only what is moving, and where the keyboard is.
pub(crate) trait Scene: Sized + 'static {
    type Game: Playable<SetupError: 'static>;
    type Reviewer: Reviewer<Game = Self::Game>;

    /// The rules, in a few short paragraphs.
    const HOW_TO_PLAY: &'static [&'static str];
    /// How to play by keyboard.
    const KEYS: &'static str;
    /// How long the finished game stays in view before the result covers it.
    const LAST_LOOK: Duration = Duration::from_millis(900);

    fn new(view: &ViewOf<Self>) -> Self;

    /// Starts the animations and sounds for a move.
    fn react(&mut self, events: &[EventOf<Self>], view: &ViewOf<Self>, shared: &mut Shared);

    /// A move in sentences, for somebody who cannot see it.
    fn narrate(
        &self,
        events: &[EventOf<Self>],
        view: &ViewOf<Self>,
        shared: &Shared,
    ) -> Vec<String>;

    /// The same for a hint.
    fn narrate_hint(_hint: &HintOf<Self>) -> Vec<String> {
        Vec::new()
    }

    /// When the moves so far will all have been seen and heard.
    fn at_rest(&self) -> Moment;

    /// How long after that to make a computer's or automatic move. `None` leaves it to the player.
    fn pause(_view: &ViewOf<Self>, _settings: &Settings) -> Option<Duration> {
        Some(parlour_host::BEAT)
    }

    /// Draws the game in `area`, and returns the commands that this frame's input amounts to.
    fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        stage: Stage<'_, Self::Game>,
        shared: &mut Shared,
    ) -> Vec<CommandOf<Self>>;

    /// Whether the game is a different one without sound. If not, silence gets only a quiet sign.
    fn depends_on_sound(&self) -> bool {
        false
    }

    /// Starts another game like the one at `table`, and returns the way to it unless a task will.
    fn again(table: &Table<Self::Game>, shared: &mut Shared) -> Option<Route> {
        rematch::<Self>(table, shared)
    }

    /// Figures for the result, each with what it counts.
    fn figures(_view: &ViewOf<Self>) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// Another game like the one at `table`, as the rules alone can deal it.
pub(crate) fn rematch<S: Scene>(table: &Table<S::Game>, shared: &mut Shared) -> Option<Route> {
    super::start::<S>(shared, |origin, rng| Ok(table.rematch(origin, rng)?))
}

/// Each player's score under their name. Somebody alone has theirs in the result's sentence.
pub(crate) fn figures_by_seat(names: &Names, scores: &[impl ToString]) -> Vec<(String, String)> {
    let seats = names.iter().filter(|_| names.has_company());
    seats.map(|(seat, name)| (name.into(), scores[seat.0].to_string())).collect()
}
