//! The games, a folder each, and the terminal's one list of them.

pub(crate) mod blackjack;
pub(crate) mod memory;
mod pacman;

use parlour_core::GameKind;

use crate::play::{Launcher, Presenter};
use crate::terminal::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum GameCommand {
    /// Play Memory: turn tiles over and find the pairs
    #[command(after_help = "Example:\n  parlour memory --deck animals --size 4x6 --computer easy")]
    Memory(Box<memory::Options>),

    /// Play blackjack: beat the dealer without going over 21
    #[command(after_help = "Example:\n  parlour blackjack --computers 2 --rounds 10 --surrender")]
    Blackjack(blackjack::Options),

    /// Play Pac-Man: eat every cookie in the fewest commands
    #[command(name = "pacman", after_help = "Example:\n  parlour pacman --size 8x12 --cookies 15")]
    PacMan(pacman::Options),
}

impl GameCommand {
    /// The command for a game with no options.
    pub(crate) fn usual(game: GameKind) -> Self {
        match game {
            GameKind::Memory => Self::Memory(Box::default()),
            GameKind::Blackjack => Self::Blackjack(blackjack::Options::default()),
            GameKind::PacMan => Self::PacMan(pacman::Options::default()),
        }
    }

    /// Deals the game, and plays it.
    pub(crate) fn start(self, launcher: &mut Launcher) -> Result<(), Failure> {
        match self {
            Self::Memory(options) => memory::start(launcher, *options),
            Self::Blackjack(options) => blackjack::start(launcher, options),
            Self::PacMan(options) => pacman::start(launcher, options),
        }
    }
}

/// Work that is written once for any game's [`Presenter`].
pub(crate) trait PresenterVisitor {
    type Output;

    fn visit<P: Presenter>(self) -> Self::Output;
}

/// Has a `visitor` do its work for a `game` that is known only at run time.
pub(crate) fn visit<V: PresenterVisitor>(game: GameKind, visitor: V) -> V::Output {
    match game {
        GameKind::Memory => visitor.visit::<memory::Screen>(),
        GameKind::Blackjack => visitor.visit::<blackjack::Screen>(),
        GameKind::PacMan => visitor.visit::<pacman::Screen>(),
    }
}
