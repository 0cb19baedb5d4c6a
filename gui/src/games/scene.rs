//! What the window has to know about a game: how to draw it, and how to take a move.

use std::time::Duration;

use eframe::egui::{Rect, Ui};
use parlour_core::blackjack::{Cell, TableRules};
use parlour_core::deck::{Face, Practice};
use parlour_core::maze::Level;
use parlour_core::words::{Message, Worded};
use parlour_core::{Coach, Game, GameKind, Names, Next, Playable, Table, message};
use parlour_host::Chance;
use parlour_host::decks::Catalogue;
use parlour_host::schedule::Learner;

use super::{Deal, DealOf, Reviewer};
use crate::services::clock::{Clock, Moment};
use crate::services::preferences::Preferences;
use crate::services::sounds::{Cue, Sounds};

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
    pub(crate) clock: &'a Clock,
    pub(crate) preferences: Preferences,
    pub(crate) sounds: &'a Sounds,
}

/// What one frame's clicks and keys amount to.
pub(crate) struct Input<Command> {
    /// To be played in order, as far as the rules allow.
    pub(crate) commands: Vec<Command>,
    pub(crate) cue: Option<Cue>,
}

impl<Command> From<Vec<Command>> for Input<Command> {
    fn from(commands: Vec<Command>) -> Self {
        Self { commands, cue: None }
    }
}

/// How to play a game.
pub(crate) struct Help {
    /// The rules, in a few short paragraphs.
    pub(crate) rules: Vec<Message>,
    /// How to play by keyboard.
    pub(crate) keys: Message,
}

/// What the result of a game can lead on to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sequel {
    Again,
    Review,
    /// The game's set-up.
    Change,
    /// A game of just the pairs that were missed.
    Missed,
    /// A game of Memory with the same pairs.
    Memory,
    /// Another session of learning.
    LearnMore,
    /// The page of its deck.
    Deck,
    NextMaze(Level),
    /// The map of the mazes.
    Levels,
    /// Another drill at this table for the same learner, which leans towards what was missed.
    PractiseMore(TableRules),
}

/// The chart that goes with a game.
pub(crate) struct ChartWanted {
    pub(crate) rules: TableRules,
    /// Whose accuracy to show, if not that of whoever was chosen last.
    pub(crate) learner: Option<Learner>,
    /// The cell to point out.
    pub(crate) current: Option<Cell>,
}

/// One game's side of the window. It holds only what is moving, and where the keyboard is.
pub(crate) trait Scene: Sized + 'static {
    type Game: Playable;
    type Reviewer: Reviewer<Game = Self::Game>;

    /// Whether leaving leads to the map of its levels, and not home.
    const HAS_LEVELS: bool = false;

    /// How long the finished game stays in view before the result covers it.
    const LAST_LOOK: Duration = Duration::from_millis(900);

    fn new(table: &Table<Self::Game>) -> Self;

    fn help(game: GameKind) -> Help;

    /// What a ranked game gives up for a hint.
    fn cost_of_a_hint() -> Message {
        message!("hint-detail")
    }

    /// The chart to look the game up in, if it has one.
    fn chart(_view: &ViewOf<Self>) -> Option<ChartWanted> {
        None
    }

    /// Starts the animations for a move, and returns its sounds.
    fn react(&mut self, events: &[EventOf<Self>], stage: &Stage<'_, Self::Game>) -> Vec<Cue>;

    /// A move in sentences, for somebody who cannot see it.
    fn narrate(&self, events: &[EventOf<Self>], stage: &Stage<'_, Self::Game>) -> Vec<Message>;

    /// A hint in sentences, for somebody who cannot see it.
    fn narrate_hint(_hint: &HintOf<Self>) -> Vec<Message> {
        Vec::new()
    }

    /// When the moves so far will all have been seen and heard.
    fn at_rest(&self) -> Moment;

    /// How long after that to make a computer's or automatic move. `None` leaves it to the player.
    fn pause(_view: &ViewOf<Self>, _: Preferences) -> Option<Duration> {
        Some(parlour_host::BEAT)
    }

    /// Draws the game in `area`.
    fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        stage: &Stage<'_, Self::Game>,
    ) -> Input<CommandOf<Self>>;

    /// Whether the game is a different one without sound. If not, silence gets only a quiet sign.
    fn depends_on_sound(&self) -> bool {
        false
    }

    /// Deals another game like the one at `table`.
    fn again(table: &Table<Self::Game>, _: &Catalogue, chance: Chance) -> DealOf<Self::Game> {
        Deal::rematch(table, chance)
    }

    /// Figures for the result, each with what it counts.
    fn figures(_view: &ViewOf<Self>) -> Vec<(Message, Message)> {
        Vec::new()
    }

    /// Adds whatever else the result has to show.
    fn show_in_result(_: &mut Ui, _view: &ViewOf<Self>) {}

    /// What the result offers besides going home, the likeliest first.
    fn sequels(_table: &Table<Self::Game>) -> Vec<Sequel> {
        vec![Sequel::Again, Sequel::Review, Sequel::Change]
    }

    /// The pairs for [`Sequel::Memory`].
    fn pairs_for_memory(_table: &Table<Self::Game>) -> Option<Practice> {
        None
    }

    /// The faces that a gentle game ends on.
    fn faces_found(_view: &ViewOf<Self>) -> Vec<Face> {
        Vec::new()
    }

    /// The view as it is, if the game is one whose next move may be an answer. The screen goes on
    /// showing it until that answer has been stored.
    fn view_to_hold(_view: &ViewOf<Self>) -> Option<ViewOf<Self>> {
        None
    }
}

/// Each player's score under their name. Somebody alone has theirs in the result's sentence.
pub(crate) fn figures_by_seat(names: &Names, scores: &[impl ToString]) -> Vec<(Message, Message)> {
    let seats = names.iter().filter(|_| names.has_company());
    seats.map(|(seat, name)| (name.message(), Message::verbatim(&scores[seat.0]))).collect()
}
