//! The interface between the rules and everything else.

use alloc::vec::Vec;
use core::fmt::{Debug, Display};
use core::str::FromStr;

use crate::words::Worded;
use crate::{Rng, Seat};

/// The rules of one game, and its secrets.
pub trait Game: Sized {
    /// The dealt opening and the seats: secret, and the only way to make a game.
    type Setup;
    /// Why a setup is not a game.
    type SetupError: Worded + Debug;
    /// A move. It has one spelling in prompts, saves and the JSON protocol.
    type Command: Clone + Send + PartialEq + Debug + Display + FromStr<Err: Worded + Debug>;
    /// Why a command is not allowed.
    type Refusal: Worded + Debug;
    /// What everybody at the table just saw.
    type Event;
    /// What everybody sees now.
    type View;
    /// A computer player.
    type Bot: Bot<Self::View, Self::Event, Self::Command>;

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

    /// Every command that the seat to move may choose, but for those that have typed text in them.
    /// Empty when it is no seat's turn.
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
pub trait Bot<View, Event, Command> {
    /// Takes note of an event. Nothing else changes a bot, so replaying a save restores it.
    fn observe(&mut self, event: &Event);

    /// Picks a legal command. Called only on the bot's own turn.
    fn choose(&self, view: &View, rng: &mut Rng) -> Command;
}

/// The computer player of a game that has none. There can be no value of it.
pub enum NoComputer {}

impl<View, Event, Command> Bot<View, Event, Command> for NoComputer {
    fn observe(&mut self, _: &Event) {}

    fn choose(&self, _: &View, _: &mut Rng) -> Command {
        match *self {}
    }
}
