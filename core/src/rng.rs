//! Chance that means the same in every release and on every platform.
//!
//! Saves and shared seeds depend on these exact draws. `rand` promises that only for its named
//! generators, not for its ranges or shuffles, so those are written here and must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// The number that a run of chance grows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "crate::hex")] pub u64);

/// A portable random number generator.
#[derive(Clone)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// One of many unrelated generators for a seed, such as one for each move.
    pub fn numbered(seed: Seed, number: usize) -> Self {
        // SplitMix64 expands the seed, so neighbouring seeds give unrelated streams.
        Self::new(Seed(seed.0.wrapping_add(number as u64)))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// A number in `0..bound`, each equally likely (Lemire's multiply-and-reject method).
    ///
    /// # Panics
    ///
    /// If `bound` is zero.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "cannot choose from nothing");
        let (number, remainder) = self.scaled_to(bound);
        // A remainder this large cannot be biased, which nearly always spares a division.
        if remainder >= bound as u64 { number } else { self.unbiased(bound, number, remainder) }
    }

    #[expect(clippy::cast_possible_truncation, reason = "takes the halves of a 128-bit product")]
    fn scaled_to(&mut self, bound: usize) -> (usize, u64) {
        let product = u128::from(self.0.next_u64()) * bound as u128;
        ((product >> 64) as usize, product as u64)
    }

    #[cold]
    fn unbiased(&mut self, bound: usize, mut number: usize, mut remainder: u64) -> usize {
        while remainder < (bound as u64).wrapping_neg() % bound as u64 {
            (number, remainder) = self.scaled_to(bound);
        }
        number
    }

    /// One of `items`.
    ///
    /// # Panics
    ///
    /// If there are no `items`.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, items.len());
    }

    /// Moves a random `count` of `items` to the front, in random order, and returns them.
    ///
    /// # Panics
    ///
    /// If there are fewer than `count` items.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for next in 0..count {
            items.swap(next, next + self.below(items.len() - next));
        }
        &items[..count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worked out apart from this code, from the published SplitMix64 and xoshiro256++.
    #[test]
    fn draws_are_pinned() {
        let mut rng = Rng::new(Seed(1));
        assert_eq!(rng.seed(), Seed(0xcfc5_d07f_6f03_c29b));
        assert_eq!([10, 52, 400, 1_000_000].map(|bound| rng.below(bound)), [7, 5, 298, 184_678]);
    }

    #[test]
    fn a_huge_bound_is_not_biased() {
        // Without rejection, multiples of three would come up half the time.
        let bound = 3 << (usize::BITS - 2);
        let mut rng = Rng::new(Seed(1));
        let multiples = (0..3000).filter(|_| rng.below(bound).is_multiple_of(3)).count();
        assert!((900..1100).contains(&multiples), "{multiples} of 3000");
    }
}
