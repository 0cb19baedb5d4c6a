//! The parts that the chance of drawing given cards is a product of.

use core::array;

use super::counts::Counts;
use super::lanes::Lanes;
use crate::games::blackjack::total::{VALUES, place_of, ranks};

/// Stands for the number of ways to draw so many cards of one value, or for one over the number
/// of ways to draw so many of [`ANY_VALUE`].
#[derive(Clone, Copy)]
pub(super) struct Factor(u8);
pub(super) const ANY_VALUE: usize = VALUES;

impl Factor {
    pub(super) fn new(value: usize, drawn: u8) -> Self {
        let place = usize::from(drawn) * (VALUES + 1) + value;
        Self(place.try_into().expect("no dealer draws so many"))
    }
}

/// What each [`Factor`] comes to. Any byte is in range, so there are no bounds to check.
pub(super) struct Factors([Lanes; 256]);

impl Factors {
    #[expect(clippy::large_stack_arrays, reason = "there is one at a time, of 32 KiB")]
    pub(super) fn new() -> Self {
        Self([Lanes::all(0.0); _])
    }

    pub(super) fn get(&self, factor: Factor) -> Lanes {
        self.0[usize::from(factor.0)]
    }

    /// Works them out for `shoes`, up to the most that is drawn of each value.
    #[inline(always)]
    pub(super) fn fill(&mut self, shoes: &[Counts; Lanes::WIDTH], most_drawn: &[u8; VALUES + 1]) {
        let mut fill = |value: usize, left: Lanes, shape: fn(f64) -> f64| {
            let mut ways = Lanes::all(1.0);
            for taken in 0..most_drawn[value] {
                ways = ways * (left + Lanes::all(-f64::from(taken)));
                self.0[usize::from(Factor::new(value, taken + 1).0)] = Lanes(ways.0.map(shape));
            }
        };
        let mut all = Lanes::all(0.0);
        for rank in ranks() {
            let left = Lanes(array::from_fn(|lane| shoes[lane][rank].into()));
            fill(place_of(rank), left, |ways| ways);
            all = all + left;
        }
        fill(ANY_VALUE, all, f64::recip);
    }
}
