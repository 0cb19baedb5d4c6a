//! What any game that is dealt from a deck has to say about its deal.

use alloc::vec::Vec;

use super::{Deck, DeckTooSmall, Pair, Showings};
use crate::Rng;

/// The players' choices for a game, apart from its deck.
///
/// A deal has three steps, so that the host can read the files of the pairs between the last two.
pub trait DealPlan {
    /// The opening of the game that this plans.
    type Setup;

    /// What the sides show.
    fn showings(&self) -> Showings;

    /// How many pairs it takes from `deck`.
    fn pairs_wanted(&self, deck: &Deck) -> usize;

    /// Takes them from a `deck` that is already as it is to be shown.
    fn select(&self, deck: &Deck, rng: &mut Rng) -> Result<Vec<Pair>, DeckTooSmall>;

    /// Makes the opening of the `pairs` that were taken from `deck`.
    fn lay_out(&self, deck: &Deck, pairs: Vec<Pair>, rng: &mut Rng) -> Self::Setup;

    /// The whole deal, for a `deck` whose files need no reading.
    fn deal(&self, deck: &Deck, rng: &mut Rng) -> Result<Self::Setup, DeckTooSmall> {
        let deck = deck.showing(self.showings()).deck;
        let pairs = self.select(&deck, rng)?;
        Ok(self.lay_out(&deck, pairs, rng))
    }
}
