//! The one place where real randomness enters a game.

use parlour_core::words::{Message, Worded};
use parlour_core::{GameId, Origin, Ranking, Rng, Seed, message};

/// All the chance that a new game needs.
pub struct Chance {
    /// A new identity, and the computers' seed.
    pub origin: Origin,
    /// The generator to deal from.
    pub rng: Rng,
}

/// The system would not supply random numbers.
#[derive(Debug)]
pub struct NoChance(getrandom::Error);

impl Worded for NoChance {
    fn message(&self) -> Message {
        message!("no-chance", cause = self.0.to_string())
    }
}

impl Chance {
    /// Fresh chance, or else what a `chosen` seed always gives. The id is fresh either way.
    pub fn new(chosen: Option<Seed>) -> Result<Self, NoChance> {
        let random = || getrandom::u64().map_err(NoChance);
        let (seed, ranking) = match chosen {
            Some(seed) => (seed, Ranking::Seeded),
            None => (Seed(random()?), Ranking::Ranked),
        };
        let mut rng = Rng::new(seed);
        let origin = Origin { id: GameId(random()?), ranking, bot_seed: rng.seed(), deck_id: None };
        Ok(Self { origin, rng })
    }
}
