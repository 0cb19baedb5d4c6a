//! What any game that is dealt from a deck has to say about its deal.

use super::{Deck, DeckTooSmall};
use crate::Rng;

/// The players' choices for a game, apart from its deck.
pub trait DealPlan {
    /// The opening of the game that this plans.
    type Setup;

    /// How many pairs it takes from `deck`.
    fn pairs_wanted(&self, deck: &Deck) -> usize;

    /// Deals that opening from `deck`.
    fn deal(&self, deck: &Deck, rng: &mut Rng) -> Result<Self::Setup, DeckTooSmall>;
}
