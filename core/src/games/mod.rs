//! The games, a folder each, and the one way from a [`GameKind`] to its type.

pub mod blackjack;
pub mod drill;
pub mod exercise;
pub mod maze;
pub mod memory;
pub mod pacman;

use crate::deck::Face;
use crate::words::{Message, Worded};
use crate::{Category, GameKind, Playable, message};

/// Work that is written once for any game, to be done on one that is known only at run time.
pub trait GameVisitor {
    /// What the work gives.
    type Output;

    /// Does the work for the game `G`.
    fn visit<G: Playable>(self) -> Self::Output;
}

impl GameKind {
    /// Has a `visitor` do its work for this game.
    pub fn visit<V: GameVisitor>(self, visitor: V) -> V::Output {
        match self {
            Self::Memory => visitor.visit::<memory::Memory<Face>>(),
            Self::Blackjack => visitor.visit::<blackjack::Blackjack>(),
            Self::PacMan => visitor.visit::<pacman::PacMan>(),
            Self::Match | Self::Quiz | Self::Spell => visitor.visit::<exercise::Exercise>(),
            Self::Maze => visitor.visit::<maze::Maze>(),
            Self::Drill => visitor.visit::<drill::Drill>(),
        }
    }
}

impl Category {
    /// Which kind of its game it is, in words: "animals 4x4".
    pub fn description(&self) -> Message {
        struct Describe<'a>(&'a str);
        impl GameVisitor for Describe<'_> {
            type Output = Option<Message>;

            fn visit<G: Playable>(self) -> Option<Message> {
                G::describe_category(self.0)
            }
        }
        self.game.visit(Describe(&self.name)).unwrap_or_else(|| Message::verbatim(&self.name))
    }
}

impl Worded for Category {
    fn message(&self) -> Message {
        message!("category", game = self.game.title(), kind = self.description())
    }
}
