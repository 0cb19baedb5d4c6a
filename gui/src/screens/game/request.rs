//! What the screen of a game can ask for.

use crate::screens::Request;

/// What the player has asked to leave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Screen,
    Program,
}

/// Something to be done to the game in play, or else by the app.
pub(crate) enum GameRequest<Command> {
    /// To play these in order, as far as the rules allow.
    Play(Vec<Command>),
    /// To make the computer's or automatic move that is due.
    Step,
    Hint,
    /// To put this name to the score.
    Sign(String),
    /// To leave, unless that would lose a move.
    Leave(Exit),
    App(Request),
}

impl<Command> From<Request> for GameRequest<Command> {
    fn from(request: Request) -> Self {
        Self::App(request)
    }
}
