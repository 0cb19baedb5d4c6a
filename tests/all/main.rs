//! Every test that crosses crates.

mod blackjack;
mod coach;
mod command_line;
mod decks;
mod drill;
mod fixtures;
mod fuzzing;
mod homework;
mod laws;
mod learning;
mod maze;
mod memory;
mod pacman;
mod paper;
mod protocol;
mod rematch;
mod room;
mod safety;
mod saves;
mod scores;
#[cfg(unix)]
mod terminal;
mod transcript;
mod translations;
mod window;
mod words;
mod workbook;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// Property tests are seeded, so that a failure is the same failure on every machine.
fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
