//! What standing is worth. Most of the calculator's time is spent here.
//!
//! Every order of the same cards is as likely as any other. So the dealer's hands are listed once,
//! each with the number of orders in which the rules would draw it, and for any shoe the chance of
//! one is a short product.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use arrayvec::ArrayVec;
use pulp::{Simd, WithSimd};

use super::counts::Counts;
use super::factors::{ANY_VALUE, Factor, Factors};
use super::hands::Hands;
use super::lanes::Lanes;
use crate::cards::Rank;
use crate::games::blackjack::TableRules;
use crate::games::blackjack::total::{VALUES, place_of, plain, ranks};

/// The ways in which a dealer with some upcard ends up neither bust nor with blackjack.
pub(super) struct Dealer<'a> {
    pub(super) hands: &'a Hands,
    upcard: Rank,
    /// By their total, and by how many cards they draw.
    endings: BTreeMap<(u8, u8), Vec<Ending>>,
    /// The most cards of each value that any ending draws, and then of all values together.
    most_drawn: [u8; VALUES + 1],
}

struct Ending {
    orders: f64,
    /// Their product is the number of ways to draw its cards in one of those orders.
    factors: ArrayVec<Factor, VALUES>,
}

impl Ending {
    #[inline(always)]
    fn ways(&self, factors: &Factors) -> Lanes {
        let mut ways = Lanes::all(self.orders);
        for &factor in &self.factors {
            ways = ways * factors.get(factor);
        }
        ways
    }
}

impl<'a> Dealer<'a> {
    pub(super) fn new(upcard: Rank, rules: TableRules, hands: &'a Hands) -> Self {
        let mut dealer = Self { hands, upcard, endings: BTreeMap::new(), most_drawn: [0; _] };
        let mut orders = vec![0.0; hands.len()];
        orders[hands.find([upcard])] = 1.0;
        for id in 0..hands.len() {
            let hand = &hands[id];
            if orders[id] == 0.0 || hand.is_natural() {
                continue;
            }
            if rules.dealer_draws_to(hand.total) {
                hand.draws().for_each(|(_, next)| orders[next] += orders[id]);
            } else {
                dealer.add_ending(hand.total.points, hand.cards.without(upcard), orders[id]);
            }
        }
        // Runs of products of one length keep the processor from guessing wrong.
        for endings in dealer.endings.values_mut() {
            endings.sort_by_key(|ending| ending.factors.len());
        }
        dealer
    }

    fn add_ending(&mut self, total: u8, cards: Counts, orders: f64) {
        let mut note = |value: usize, drawn| {
            self.most_drawn[value] = self.most_drawn[value].max(drawn);
            Factor::new(value, drawn)
        };
        let drawn = ranks().map(|rank| cards[rank]).sum();
        note(ANY_VALUE, drawn);
        let held = ranks().filter(|&rank| cards[rank] > 0);
        let factors = held.map(|rank| note(place_of(rank), cards[rank])).collect();
        self.endings.entry((total, drawn)).or_default().push(Ending { orders, factors });
    }

    /// The chance that a hole card from `shoe` does not make blackjack.
    pub(super) fn no_blackjack(&self, shoe: Counts) -> f64 {
        match plain(self.upcard) {
            Rank::Ace => 1.0 - shoe.chance_of(Rank::Ten),
            Rank::Ten => 1.0 - shoe.chance_of(Rank::Ace),
            _ => 1.0,
        }
    }

    /// What a stake of one brings back by standing on `points`, with each of `shoes` left to draw
    /// from. A dealer's blackjack brings back nothing.
    pub(super) fn returns_on(
        &self,
        points: u8,
        shoes: &[Counts],
        factors: &mut Factors,
    ) -> Vec<f64> {
        let mut returns = Vec::with_capacity(shoes.len());
        for shoes in shoes.chunks(Lanes::WIDTH) {
            let lanes = array::from_fn(|lane| shoes[lane.min(shoes.len() - 1)]);
            let shortfall = Shortfall { dealer: self, points, shoes: lanes, factors };
            // A browser that lacks SIMD, as Safari did until 16.4, refuses a program with any in it.
            #[cfg(target_family = "wasm")]
            let lost = shortfall.with_simd(pulp::Scalar::new());
            #[cfg(not(target_family = "wasm"))]
            let lost = pulp::Arch::new().dispatch(shortfall);
            let won = shoes.iter().map(|&shoe| 2.0 * self.no_blackjack(shoe));
            returns.extend(won.zip(lost.0).map(|(won, lost)| won - lost));
        }
        returns
    }
}

/// What standing falls short of a win by. Counting down leaves out the endings that it beats.
struct Shortfall<'a> {
    dealer: &'a Dealer<'a>,
    points: u8,
    shoes: [Counts; Lanes::WIDTH],
    factors: &'a mut Factors,
}

/// All that is inlined here is compiled a second time for AVX2, with the very same results.
impl WithSimd for Shortfall<'_> {
    type Output = Lanes;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Lanes {
        let Self { dealer, points, shoes, factors } = self;
        factors.fill(&shoes, &dealer.most_drawn);
        let mut lost = Lanes::all(0.0);
        for (&(total, drawn), endings) in dealer.endings.range((points, 0)..) {
            let mut ways = Lanes::all(0.0);
            for ending in endings {
                ways = ways + ending.ways(factors);
            }
            let stakes = Lanes::all(if total == points { 1.0 } else { 2.0 });
            lost = lost + stakes * ways * factors.get(Factor::new(ANY_VALUE, drawn));
        }
        lost
    }
}
