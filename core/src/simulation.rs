//! Many games between computers, by the same rules and choices as in any other game.
//!
//! The work comes in numbered batches, each with its own chance, and is added up in whole numbers.
//! So a seed gives the same result however many threads share the batches out.

use alloc::vec::Vec;
use core::ops::Add;

use crate::{Bot, Game, Rng, Seed, Turn};

/// Something to try many times.
pub trait Simulation: Sync {
    /// What some trials came to.
    type Outcome: Default + Add<Output = Self::Outcome> + Send;

    /// How many trials make a batch. Changing it changes what a seed gives.
    const BATCH: u16;

    /// Makes from one to [`Self::BATCH`] trials.
    fn try_out(&self, trials: u16, rng: &mut Rng) -> Self::Outcome;

    /// The batches that make up so many trials.
    fn batches(trials: u64) -> u64 {
        trials.div_ceil(Self::BATCH.into())
    }

    /// Plays one of them, counted from 0.
    fn play_batch(&self, number: u64, trials: u64, seed: Seed) -> Self::Outcome {
        let left = trials - number * u64::from(Self::BATCH);
        // Without scrambling, neighbouring seeds would share all but one of their batches.
        let first = Rng::new(seed).seed();
        let mut rng = Rng::new(Seed(first.0.wrapping_add(number)));
        self.try_out(
            u16::try_from(left).map_or(Self::BATCH, |left| left.min(Self::BATCH)),
            &mut rng,
        )
    }
}

/// Whole numbers, one from each trial, summed exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    trials: u64,
    sum: i128,
    sum_of_squares: i128,
}

#[expect(clippy::cast_precision_loss, reason = "an estimate has far fewer good digits")]
impl Tally {
    pub(crate) fn record(&mut self, figure: i32) {
        self.trials += 1;
        self.sum += i128::from(figure);
        self.sum_of_squares += i128::from(i64::from(figure).pow(2));
    }

    /// How many there are.
    pub fn trials(self) -> u64 {
        self.trials
    }

    /// Their average.
    pub fn mean(self) -> f64 {
        self.sum as f64 / self.trials as f64
    }

    /// The square of the mean's standard error. It takes two trials to have one.
    pub fn variance_of_mean(self) -> Option<f64> {
        let trials = self.trials as f64;
        let spread = self.sum_of_squares as f64 - self.sum as f64 * self.mean();
        (self.trials > 1).then(|| spread.max(0.0) / (trials - 1.0) / trials)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            trials: self.trials + other.trials,
            sum: self.sum + other.sum,
            sum_of_squares: self.sum_of_squares + other.sum_of_squares,
        }
    }
}

/// Plays a game to its end with a computer in every seat. Unlike a
/// [`Table`](crate::Table) it keeps no log, so its computers can share one stream of chance.
pub(crate) fn play_out<G: Game>(game: &mut G, bots: &mut [G::Bot], rng: &mut Rng) {
    let mut events = Vec::with_capacity(8);
    loop {
        let command = match game.turn() {
            Turn::Seat(seat) => bots[seat.0].choose(game.view(), rng),
            Turn::Automatic(command) => command,
            Turn::Over => return,
        };
        events.clear();
        let is_played = game.apply(command, &mut events).is_ok();
        assert!(is_played, "computers and automatic moves obey the rules");
        for bot in &mut *bots {
            for event in &events {
                bot.observe(event);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_in_parts_has_the_mean_and_error_of_the_whole() {
        let tally = |figures: &[i32]| {
            let mut tally = Tally::default();
            for &figure in figures {
                tally.record(figure);
            }
            tally
        };
        let whole = tally(&[-3, 1]) + tally(&[4, 6]);
        assert_eq!((whole.mean(), whole.variance_of_mean()), (2.0, Some(46.0 / 3.0 / 4.0)));
        assert_eq!(tally(&[5]).variance_of_mean(), None);
    }
}
