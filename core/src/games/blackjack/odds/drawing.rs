//! What standing, hitting and doubling are worth, for a hand and all that can grow from it.
//!
//! The dealer's peek changes the odds of the player's own draws. It is simplest to deal the hole
//! card last and let a blackjack void the round, and to divide by the chance of no blackjack only
//! at the very end. Until then every figure here is *weighted* by that chance.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::replace;

use super::counts::Counts;

use super::dealer::Dealer;
use super::factors::Factors;
use super::hands::{HandId, Hands, STIFF};
use crate::games::blackjack::total::BEST;

/// One shoe against one upcard.
pub(super) struct Drawing<'a> {
    hands: &'a Hands,
    dealer: &'a Dealer<'a>,
    /// With the cards of the player's hand still in it.
    shoe: Counts,
    /// By hand.
    returns: Vec<Returns>,
}

/// What a stake of one brings back, so that going bust adds nothing.
#[derive(Clone, Copy, Default)]
struct Returns {
    stand: f64,
    hit: f64,
}

/// How hands are played.
#[derive(Clone, Copy)]
pub(super) enum Plan<'a> {
    /// As well as can be.
    Best,
    /// With one more card, and no choices.
    OneCard,
    /// As is best with another shoe.
    AsIn(&'a Drawing<'a>),
}

impl Plan<'_> {
    /// Whether a hand's draws have to be valued, whatever standing on it is worth.
    fn surely_draws(self, id: HandId, hands: &Hands) -> bool {
        let (total, is_as_dealt) = (hands[id].total, hands[id].cards.len() <= 2);
        match self {
            Self::Best => is_as_dealt || total.soft || total.points < STIFF,
            Self::OneCard => false,
            Self::AsIn(other) => is_as_dealt || other.hits(id),
        }
    }
}

impl<'a> Drawing<'a> {
    /// Solves the hand `first`, and as many of those that grow from it as that takes.
    pub(super) fn new(dealer: &'a Dealer<'a>, shoe: Counts, first: HandId, plan: Plan<'_>) -> Self {
        let hands = dealer.hands;
        let returns = vec![Returns::default(); hands.len()];
        let mut drawing = Self { hands, dealer, shoe, returns };
        let mut drawn_to = drawing.explore(first, plan);
        drawn_to.sort_unstable();
        for id in drawn_to.into_iter().rev() {
            let chooser = if let Plan::AsIn(other) = plan { other } else { &drawing };
            let go_on = |next: HandId| {
                let Returns { stand, hit } = drawing.returns[next];
                if chooser.hits(next) { hit } else { stand }
            };
            drawing.returns[id].hit = drawing.after_a_card(id, go_on);
        }
        drawing
    }

    /// Values standing on every hand that can come up, and returns those that may be drawn to.
    ///
    /// Totals are taken from the lowest up, so that a hit which is hopeless beside standing is not
    /// followed. That spares most of the hands of many small cards.
    fn explore(&mut self, first: HandId, plan: Plan<'_>) -> Vec<HandId> {
        let hands = self.hands;
        let is_drawn_to = |id| id == first || plan.surely_draws(id, hands);
        let (mut factors, mut is_reached) = (Factors::new(), vec![false; hands.len()]);
        let mut to_stand_on: [Vec<HandId>; BEST as usize + 1] = Default::default();
        let standing = |id: HandId| usize::from(hands[id].total.points.max(STIFF));
        to_stand_on[standing(first)].push(first);
        let (mut waiting, mut drawn_to) = (vec![first], Vec::new());
        for points in STIFF..=BEST {
            while let Some(id) = waiting.pop() {
                drawn_to.push(id);
                let left = self.left_by(id);
                for (rank, next) in hands[id].draws() {
                    if left[rank] > 0 && !replace(&mut is_reached[next], true) {
                        to_stand_on[standing(next)].extend(hands[next].may_stand().then_some(next));
                        waiting.extend(is_drawn_to(next).then_some(next));
                    }
                }
            }
            let level = &to_stand_on[usize::from(points)];
            self.stand_on(points, level, &mut factors);
            if matches!(plan, Plan::Best) {
                waiting.extend(level.iter().filter(|&&id| !is_drawn_to(id) && self.could_gain(id)));
            }
        }
        drawn_to
    }

    fn stand_on(&mut self, points: u8, hands: &[HandId], factors: &mut Factors) {
        let shoes: Vec<Counts> = hands.iter().map(|&id| self.left_by(id)).collect();
        for (&id, stand) in hands.iter().zip(self.dealer.returns_on(points, &shoes, factors)) {
            self.returns[id].stand = stand;
        }
    }

    /// Whether hitting would beat standing if every card that does not bust the hand won it.
    fn could_gain(&self, id: HandId) -> bool {
        self.after_a_card(id, |_| 2.0) > self.returns[id].stand
    }

    fn hits(&self, id: HandId) -> bool {
        self.returns[id].hit > self.returns[id].stand
    }

    /// The average of `returns` over the hands that one more card makes.
    fn after_a_card(&self, id: HandId, returns: impl Fn(HandId) -> f64) -> f64 {
        let left = self.left_by(id);
        let draws =
            self.hands[id].draws().map(|(rank, next)| f64::from(left[rank]) * returns(next));
        draws.sum::<f64>() / f64::from(left.len())
    }

    /// The cards that a hand leaves in the shoe.
    pub(super) fn left_by(&self, id: HandId) -> Counts {
        self.shoe - self.hands[id].cards
    }

    /// What standing, hitting and doubling each win, weighted.
    pub(super) fn winnings(&self, id: HandId) -> [f64; 3] {
        let Returns { stand, hit } = self.returns[id];
        let stake = self.dealer.no_blackjack(self.left_by(id));
        let one_card = self.after_a_card(id, |next| self.returns[next].stand);
        [stand - stake, hit - stake, 2.0 * (one_card - stake)]
    }
}
