//! The games, a folder each, and the terminal's one list of them.

pub(crate) mod blackjack;
pub(crate) mod deck_options;
pub(crate) mod exercise;
pub(crate) mod memory;

mod drill;
mod maze;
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

    /// Practise blackjack's basic strategy, on the hands that you need most
    #[command(
        after_help = "The deal goes by the learner's progress, so one seed gives other hands after more answers.\n\nExample:\n  parlour drill --hands 30 --soft17 hit"
    )]
    Drill(drill::Options),

    /// Play Pac-Man: eat every cookie on an open grid, or in a maze with ghosts
    #[command(
        name = "pacman",
        after_help = "Examples:\n  parlour pacman --size 8x12 --cookies 15\n  parlour pacman --maze today"
    )]
    PacMan(pacman::Options),

    /// Play Match: pair up tiles that are all face up
    #[command(after_help = "Example:\n  parlour match --deck french --pairs 8 --stopwatch")]
    Match(Box<exercise::MatchOptions>),

    /// Play a quiz: pick the other side from a few choices
    #[command(after_help = "Example:\n  parlour quiz --deck words.csv --lesson 3 --ask both")]
    Quiz(Box<exercise::QuizOptions>),

    /// Play Spell: type the other side
    #[command(after_help = "Example:\n  parlour spell --deck animals --language es")]
    Spell(Box<exercise::SpellOptions>),

    /// Learn a deck in ten minutes a day: what is due, and then a few new pairs
    #[command(after_help = "Example:\n  parlour learn french --ask b --new 5")]
    Learn(Box<exercise::LearnOptions>),
}

impl GameCommand {
    /// The command for a game with no options.
    pub(crate) fn usual(game: GameKind) -> Result<Self, Failure> {
        match game {
            GameKind::Memory => Ok(Self::Memory(Box::default())),
            GameKind::Blackjack => Ok(Self::Blackjack(blackjack::Options::default())),
            GameKind::PacMan => Ok(Self::PacMan(pacman::Options::default())),
            GameKind::Maze => Ok(Self::PacMan(pacman::Options::for_mazes())),
            GameKind::Drill => Ok(Self::Drill(drill::Options::default())),
            GameKind::Match | GameKind::Quiz | GameKind::Spell => {
                Err(Failure::Usage(format!("that game needs a deck: parlour {game} --deck french")))
            }
        }
    }

    /// Deals the game, and plays it.
    pub(crate) fn start(self, launcher: &mut Launcher) -> Result<(), Failure> {
        match self {
            Self::Memory(options) => memory::start(launcher, *options),
            Self::Blackjack(options) => blackjack::start(launcher, options),
            Self::Drill(options) => drill::start(launcher, options),
            Self::PacMan(options) => pacman::start(launcher, options),
            Self::Match(options) => options.start(launcher),
            Self::Quiz(options) => options.start(launcher),
            Self::Spell(options) => options.start(launcher),
            Self::Learn(options) => options.start(launcher),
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
        GameKind::Maze => visitor.visit::<maze::Screen>(),
        GameKind::Drill => visitor.visit::<drill::Screen>(),
        GameKind::Match | GameKind::Quiz | GameKind::Spell => visitor.visit::<exercise::Screen>(),
    }
}
