//! A maze in play: the board, the way there, and par.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::{Board, Command, Level, Refusal, SeenGhost, Stars};
use crate::words::Message;
use crate::{Position, message};

/// The whole state of a game, since a maze has no secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// Which maze it is, unless somebody drew it.
    pub level: Option<Level>,
    /// As it is now.
    pub board: Board,
    /// As it was before each step that has not been taken back.
    pub earlier: Vec<Board>,
    /// The fewest steps that clear it.
    pub par: usize,
    /// Whether that is proven. If not, it is the best route found.
    pub par_is_exact: bool,
}

impl View {
    /// The steps so far, less those that were taken back.
    pub fn steps(&self) -> usize {
        self.earlier.len()
    }

    /// How many cookies have been eaten, and how many there were.
    pub fn cookies_eaten(&self) -> (usize, usize) {
        let all = self.board.blueprint.pieces.cookies.len();
        (all - self.board.cookies().len(), all)
    }

    /// What it has earned, once it is clear.
    pub fn stars(&self) -> Option<Stars> {
        self.board.is_won().then(|| Stars::earned(self.steps(), self.par))
    }

    /// How he was caught, in a sentence, if he has been.
    pub fn capture(&self) -> Option<Message> {
        let (ghost, here) = (self.board.caught_by()?, self.board.pacman());
        let was_there = |seen: &SeenGhost| seen.ghost == ghost && seen.position == here;
        Some(match self.earlier.last()?.ghosts().into_iter().find(was_there) {
            Some(SeenGhost { step: Some(_), .. }) => message!("maze-caught-head-on", ghost),
            Some(SeenGhost { step: None, .. }) => message!("maze-caught-standing", ghost),
            None => message!("maze-caught", ghost),
        })
    }

    /// What to call its par.
    pub fn par_heading(&self) -> Message {
        if self.par_is_exact { message!("pacman-par") } else { message!("pacman-par-found") }
    }

    /// Whether `command` is allowed now and, if not, why not.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match (command, self.board.caught_by()) {
            _ if self.board.is_won() => Err(Refusal::Over),
            (Command::Go(_), Some(ghost)) => Err(Refusal::Caught(ghost)),
            (Command::Go(way), None) if self.board.exit(self.board.pacman(), way).is_none() => {
                Err(Refusal::Wall)
            }
            (Command::Undo | Command::Retry, _) if self.earlier.is_empty() => {
                Err(Refusal::AtTheStart)
            }
            _ => Ok(()),
        }
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written {
            level: Option<Level>,
            grid: Vec<String>,
            position: Position,
            cookies: Vec<Position>,
            pellets: Vec<Position>,
            ghosts: Vec<SeenGhost>,
            power: u8,
            steps: usize,
            par: usize,
            par_is_exact: bool,
            caught: bool,
            won: bool,
            stars: Option<Stars>,
        }
        let Self { level, ref board, par, par_is_exact, .. } = *self;
        let written = Written {
            level,
            grid: board.picture(),
            position: board.pacman(),
            cookies: board.cookies(),
            pellets: board.pellets(),
            ghosts: board.ghosts(),
            power: board.power(),
            steps: self.steps(),
            par,
            par_is_exact,
            caught: board.caught_by().is_some(),
            won: board.is_won(),
            stars: self.stars(),
        };
        written.serialize(serializer)
    }
}
