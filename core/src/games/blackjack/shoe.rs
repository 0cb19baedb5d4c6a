//! The cards that have not been dealt.

use alloc::vec::Vec;

use super::{ShuffleRule, Shuffled};
use crate::cards::Card;
use crate::{Rng, Seed};

/// A shoe that shuffles as it deals, by one Fisher-Yates step for each card.
///
/// A save holds only the seed, so the order in which this draws must never change.
pub(super) struct Shoe {
    /// The discards, then this round's cards, then those still to come.
    cards: Vec<Card>,
    round_start: usize,
    dealt: usize,
    /// How many cards at the front come off in the order that they lie in.
    stacked: usize,
    decks: u8,
    has_run_out: bool,
    rng: Rng,
}

fn fresh(decks: u8) -> Vec<Card> {
    Card::deck().collect::<Vec<_>>().repeat(decks.into())
}

impl Shoe {
    /// A shoe that starts with `stack`, or else the first card that it has too few of.
    pub(super) fn new(decks: u8, seed: Seed, stack: &[Card]) -> Result<Self, Card> {
        let mut cards = fresh(decks);
        for (place, &card) in stack.iter().enumerate() {
            let found = cards[place..].iter().position(|&other| other == card).ok_or(card)?;
            cards.swap(place, place + found);
        }
        let (stacked, rng) = (stack.len(), Rng::new(seed));
        Ok(Self { cards, round_start: 0, dealt: 0, stacked, decks, has_run_out: false, rng })
    }

    /// The next card. If the shoe has to be refilled to give it, `on_refill` is told how.
    #[expect(clippy::inline_always, reason = "a tenth of a simulated round went on the call")]
    #[inline(always)]
    pub(super) fn draw(&mut self, on_refill: impl FnOnce(Shuffled)) -> Card {
        if self.cards_left() == 0 {
            on_refill(self.refill());
        }
        let to_come = &mut self.cards[self.dealt..];
        let chosen = if self.dealt < self.stacked { 0 } else { self.rng.below(to_come.len()) };
        let card = to_come[chosen];
        to_come.swap(0, chosen);
        self.dealt += 1;
        card
    }

    #[cold]
    fn refill(&mut self) -> Shuffled {
        self.has_run_out = true;
        self.stacked = 0;
        if self.round_start == 0 {
            // Enough splitting can put a whole deck on the table.
            self.cards.extend(Card::deck());
            return Shuffled::ExtraDeck;
        }
        self.cards.rotate_left(self.round_start);
        self.dealt -= core::mem::take(&mut self.round_start);
        Shuffled::Discards
    }

    pub(super) fn cards_left(&self) -> usize {
        self.cards.len() - self.dealt
    }

    fn has_reached_the_cut_card(&self) -> bool {
        self.has_run_out || 4 * self.dealt >= 3 * self.cards.len()
    }

    /// Ends a round, and returns whether it was time to shuffle.
    pub(super) fn end_round(&mut self, rule: ShuffleRule) -> bool {
        let is_due = rule == ShuffleRule::EveryRound || self.has_reached_the_cut_card();
        if is_due {
            self.shuffle();
        } else {
            self.discard();
        }
        is_due
    }

    /// Leaves the round's cards out of play.
    fn discard(&mut self) {
        self.round_start = self.dealt;
    }

    /// Takes every card back.
    fn shuffle(&mut self) {
        if core::mem::take(&mut self.has_run_out) {
            self.cards = fresh(self.decks);
        }
        (self.round_start, self.dealt, self.stacked) = (0, 0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(cards: impl IntoIterator<Item = Card>) -> Vec<Card> {
        let mut cards: Vec<Card> = cards.into_iter().collect();
        cards.sort();
        cards
    }

    fn draw(shoe: &mut Shoe, count: usize) -> (Vec<Card>, Vec<Shuffled>) {
        let mut refills = Vec::new();
        ((0..count).map(|_| shoe.draw(|how| refills.push(how))).collect(), refills)
    }

    #[test]
    fn a_stack_comes_first_and_out_of_the_shoe() {
        let stack = ["AS", "2C", "AS"].map(|card| card.parse().unwrap());
        let (cards, _) = draw(&mut Shoe::new(2, Seed(1), &stack).unwrap(), 104);
        assert_eq!(cards[..3], stack);
        assert_eq!(sorted(cards), sorted(fresh(2)));
        assert_eq!(Shoe::new(1, Seed(1), &stack).err(), Some(stack[2]));
    }

    #[test]
    fn an_empty_shoe_takes_the_discards_and_only_then_another_deck() {
        let mut shoe = Shoe::new(1, Seed(1), &[]).unwrap();
        draw(&mut shoe, 30);
        shoe.discard();
        let (on_the_table, refills) = draw(&mut shoe, 52);
        assert_eq!(
            (sorted(on_the_table), &refills[..]),
            (sorted(fresh(1)), &[Shuffled::Discards][..])
        );
        assert_eq!(draw(&mut shoe, 1).1, [Shuffled::ExtraDeck]);

        assert!(shoe.has_reached_the_cut_card());
        shoe.shuffle();
        assert_eq!(shoe.cards_left(), 52);
        assert_eq!(sorted(draw(&mut shoe, 52).0), sorted(fresh(1)));
    }

    #[test]
    fn the_cut_card_is_three_quarters_in() {
        let mut shoe = Shoe::new(6, Seed(1), &[]).unwrap();
        draw(&mut shoe, 233);
        assert!(!shoe.has_reached_the_cut_card());
        draw(&mut shoe, 1);
        assert!(shoe.has_reached_the_cut_card());
    }

    #[test]
    fn the_shuffle_is_uniform() {
        const EACH: u32 = 100;
        // The value that chi-squared with 51 degrees of freedom exceeds once in a thousand.
        const CRITICAL: f64 = 87.97;
        for place in [0, 1, 25, 51] {
            let mut counts = alloc::collections::BTreeMap::<Card, u32>::new();
            for seed in 0..52 * EACH {
                let (cards, _) =
                    draw(&mut Shoe::new(1, Seed(seed.into()), &[]).unwrap(), place + 1);
                *counts.entry(cards[place]).or_default() += 1;
            }
            let squares: u32 = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum();
            assert_eq!(counts.len(), 52);
            assert!(f64::from(squares) / f64::from(EACH) < CRITICAL, "card {place}: {squares}");
        }
    }
}
