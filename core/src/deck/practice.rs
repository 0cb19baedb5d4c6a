//! What a finished game leaves to be practised.

use alloc::vec::Vec;

use super::{Deck, Pair};

/// The pairs of a game that were missed most, with the rest of its board.
#[derive(Clone, Debug)]
pub struct Practice {
    /// Every pair that the game had, under the name of the deck that it was dealt from.
    pub board: Deck,
    /// Those that have to come up again.
    pub missed: Vec<Pair>,
}

impl Practice {
    /// Whether it can be dealt from `deck`, which may have changed since the game.
    pub fn can_use(&self, deck: &Deck) -> bool {
        let is_in_deck = |[a, b]: &Pair| {
            let is_like = |c, d| a.stands_for(c) && b.stands_for(d);
            deck.pairs().iter().any(|[c, d]| is_like(c, d) || is_like(d, c))
        };
        deck.capacity() >= self.board.pairs().len() && self.missed.iter().all(is_in_deck)
    }
}
