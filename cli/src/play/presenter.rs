//! What the terminal has to know about a game: how to draw it, and how to ask for a move.

use std::time::Duration;

use parlour_core::deck::Face;
use parlour_core::words::Message;
use parlour_core::{Coach, Game, Playable, Table};
use parlour_host::{BEAT, Store};

use super::placement::Placement;
use crate::terminal::{Line, Picture, Question, Space};

/// What is typed to see a game's sheets, and then to turn them over.
pub(crate) const LOOK_UP: &str = "c";

pub(crate) type ViewOf<P> = <<P as Presenter>::Game as Game>::View;
pub(crate) type CommandOf<P> = <<P as Presenter>::Game as Game>::Command;
pub(crate) type HintOf<P> = <<P as Presenter>::Game as Coach>::Hint;
pub(crate) type ReviewOf<P> = <<P as Presenter>::Game as Coach>::Review;

/// One game's side of the terminal. The game loop does everything that the games share.
pub(crate) trait Presenter: Sized {
    type Game: Playable;

    /// What `help` shows.
    const HELP: &'static str;

    /// What is shown once, on sitting down to a game that has a save.
    const WELCOME: &'static str = "Type help for the rules, or quit to stop. Every move is saved.";

    /// The same for a session, which has none.
    const SESSION_WELCOME: &'static str =
        "Type help to see how it works, or quit to stop. Every answer is kept.";

    /// Whether [`Self::HELP`] is a menu, which comes back with the picture after any answer that
    /// is not a move.
    const IS_MENU_DRIVEN: bool = false;

    fn new(view: &ViewOf<Self>) -> Self;

    /// An ordinary opening, for the fuzzer to type at.
    #[cfg(any(test, fuzzing))]
    fn sample(rng: &mut parlour_core::Rng) -> Option<<Self::Game as Game>::Setup>;

    /// The game as it stands.
    fn draw(&self, view: &ViewOf<Self>, space: Space) -> Picture;

    /// What to ask the person whose turn it is, with any `hint` that they have had on it.
    fn question(&self, view: &ViewOf<Self>, hint: Option<&HintOf<Self>>) -> Question;

    /// The answers on one typed line.
    fn answers_in(_view: &ViewOf<Self>, line: &str) -> Vec<String> {
        vec![line.into()]
    }

    /// The move that a `word` is whatever else it could mean, as `help` is when that is to be spelled.
    fn as_a_move(_table: &Table<Self::Game>, _word: &str) -> Option<CommandOf<Self>> {
        None
    }

    /// Makes sense of an answer to that question.
    fn read(&mut self, view: &ViewOf<Self>, answer: &str) -> Answer<CommandOf<Self>>;

    /// What to wait for before a computer's or automatic move.
    fn wait(_view: &ViewOf<Self>) -> Wait {
        Wait::For(BEAT)
    }

    /// Whether a line typed at [`Wait::Enter`] is meant for the question after it.
    fn is_next_answer(_view: &ViewOf<Self>, _line: &str) -> bool {
        false
    }

    /// Whether a line typed at [`Wait::Enter`] is a move to make at once, in place of going on.
    fn is_interjection(_line: &str) -> bool {
        false
    }

    /// What is to be heard after the last move at the `table`, in order.
    fn faces_heard(_table: &Table<Self::Game>) -> Vec<&Face> {
        Vec::new()
    }

    /// What there is to look up beside the game, as screens that fit a space.
    fn sheets(_view: &ViewOf<Self>, _: &Store, _: Space) -> Result<Vec<Vec<Line>>, Message> {
        Ok(Vec::new())
    }

    /// The coach's account of a game.
    fn review(review: &ReviewOf<Self>, placement: Placement<'_>) -> Vec<Line>;

    /// Last words, however the game ends.
    fn farewell(_view: &ViewOf<Self>) -> Vec<Line> {
        Vec::new()
    }
}

/// What a person's answer amounts to.
pub(crate) enum Answer<Command> {
    /// A whole move.
    Move(Command),
    /// Part of one: there is another question to come.
    Partial,
    /// Nothing, for this reason.
    Retry(String),
    Help,
    /// A look at the game's [sheets](Presenter::sheets).
    LookUp,
    Quit,
}

impl<Command> From<Result<Command, String>> for Answer<Command> {
    fn from(read: Result<Command, String>) -> Self {
        read.map_or_else(Self::Retry, Self::Move)
    }
}

/// What comes before a move that no person makes.
pub(crate) enum Wait {
    /// Time to take in the screen.
    For(Duration),
    /// A pause only where the screen is redrawn in place. Anywhere else the picture is not worth
    /// printing, and the news waits for the next one.
    Flourish(Duration),
    /// The Enter key, asked for in these words. What was on show is then put out of sight.
    Enter(&'static str),
}
