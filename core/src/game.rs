//! The interface between the rules and everything else.

use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::{Debug, Display};
use core::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Coach, GameKind, Rng, Score, Seat, Unranked};

/// The rules of one game, and its secrets.
pub trait Game: Sized {
    /// The dealt opening and the seats: secret, and the only way to make a game.
    type Setup;
    /// Why a setup is not a game.
    type SetupError: Error;
    /// A move. It has one spelling in prompts, saves and the JSON protocol.
    type Command: Copy + Send + PartialEq + Debug + Display + FromStr<Err: Error>;
    /// Why a command is not allowed.
    type Refusal: Error;
    /// What everybody at the table just saw.
    type Event;
    /// What everybody sees now.
    type View;
    /// A computer player.
    type Bot: Bot<Self>;

    /// Checks a setup and lays it out.
    fn start(setup: &Self::Setup) -> Result<Self, Self::SetupError>;

    /// Makes a move and appends what it showed to `events`. A refused command changes nothing.
    fn apply(
        &mut self,
        command: Self::Command,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// What belongs on the screen.
    fn view(&self) -> &Self::View;

    /// Whose move it is.
    fn turn(&self) -> Turn<Self::Command>;

    /// Every command that the seat to move may choose. Empty when it is no seat's turn.
    fn legal(view: &Self::View) -> Vec<Self::Command>;

    /// One entry per seat; `None` is a person.
    fn bots(setup: &Self::Setup, opening: &Self::View) -> Vec<Option<Self::Bot>>;
}

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<C> {
    /// This seat chooses a command.
    Seat(Seat),
    /// A move that nobody chooses. The front end decides when it happens, so no rule needs a clock.
    Automatic(C),
    /// The game has ended.
    Over,
}

/// A computer player. It is never handed the game, so it cannot cheat.
pub trait Bot<G: Game> {
    /// Takes note of an event. Nothing else changes a bot, so replaying a save restores it.
    fn observe(&mut self, event: &G::Event);

    /// Picks a legal command. Called only on the bot's own turn.
    fn choose(&self, view: &G::View, rng: &mut Rng) -> G::Command;
}

/// A game that the programs offer: it can be saved, put into words, ranked and coached.
pub trait Playable:
    Coach + Game<Setup: Serialize + DeserializeOwned, Event: Clone + Send + Serialize, View: Serialize>
{
    /// Which game this is.
    const KIND: GameKind;

    /// The part of a save that is there for people to read.
    fn summary(view: &Self::View) -> impl Serialize;

    /// What is misleading about a loaded setup that the rules accept, if anything is.
    fn flaw_in(_setup: &Self::Setup) -> Option<String> {
        None
    }

    /// The mark of whatever `command` shows in `setup`, for a command that always shows the same
    /// thing. A save lists these, so that an edit to something already seen can be refused.
    fn mark_shown_by(_command: Self::Command, _setup: &Self::Setup) -> Option<u16> {
        None
    }

    /// A fresh deal of the same game for the same players. `view` is of a game from `setup`.
    fn redeal(setup: &Self::Setup, view: &Self::View, rng: &mut Rng) -> Self::Setup;

    /// The sentence for an event, unless the new view says it well enough.
    fn describe(event: &Self::Event, view: &Self::View) -> Option<String>;

    /// How a finished game came out, in a few words.
    fn headline(view: &Self::View) -> String;

    /// A phrase that tells this game from other unfinished ones.
    fn progress(view: &Self::View) -> String;

    /// The name of the deck that it is played with, if any. Its category starts with that.
    fn deck_name(_view: &Self::View) -> Option<&str> {
        None
    }

    /// What a finished game scored, or why games like it are not ranked.
    fn score(view: &Self::View) -> Result<Score, Unranked>;
}
