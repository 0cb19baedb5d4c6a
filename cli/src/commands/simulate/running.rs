//! Shares the core's batches out among threads, and reports what they came to.

use std::ops::Add;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::HumanCount;
use parlour_core::{Seed, Simulation};
use parlour_host::Chance;
use rayon::prelude::*;

use crate::flags::number;
use crate::terminal::{Bar, Console, Failure, Line, columns, count, style};

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every simulation")]
pub(super) struct RunOptions {
    /// How many threads to use, 1 to 256; it does not change the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    /// Play the games that this number always gives
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

fn threads(text: &str) -> Result<usize, &'static str> {
    Some(number(text)?).filter(|threads| (1..=256).contains(threads)).ok_or("use 1 to 256 threads")
}

pub(super) fn trials(text: &str) -> Result<u64, &'static str> {
    Some(number(text)?).filter(|&trials| trials > 0).ok_or("give at least 1")
}

impl RunOptions {
    /// Makes so many `trials`, which are called `unit`. Returns the seed too.
    pub(super) fn play<S: Simulation>(
        &self,
        simulation: &S,
        trials: u64,
        unit: &'static str,
    ) -> Result<(S::Outcome, u64), Failure> {
        let seed = match self.seed {
            Some(seed) => seed,
            // Short enough to type again.
            None => Chance::new(None)?.rng.below(1_000_000_000) as u64,
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        let pool =
            pool.map_err(|error| Failure::Failed(format!("cannot start threads: {error}")))?;
        let (bar, finished) = (Bar::new("Playing", unit), AtomicU64::new(0));
        let play = |batch| {
            let outcome = simulation.play_batch(batch, trials, Seed(seed));
            let batches = finished.fetch_add(1, Ordering::Relaxed) + 1;
            bar.set(batches.saturating_mul(S::BATCH.into()).min(trials), trials);
            outcome
        };
        let batches = (0..S::batches(trials)).into_par_iter();
        Ok((pool.install(|| batches.map(play).reduce(S::Outcome::default, Add::add)), seed))
    }
}

/// "1,000,000 rounds".
pub(super) fn many(number: u64, one: &str, many: &str) -> String {
    count(HumanCount(number), one, many)
}

/// A `mean` and its standard error, to so many decimal places.
pub(super) fn estimate(mean: f64, error: Option<f64>, places: usize, unit: &str) -> Line {
    let error = error.map(|error| format!("  (standard error {error:.places$}{unit})"));
    Line::styled(&format!("{mean:.places$}{unit}"), style::STRONG)
        .and(&error.unwrap_or_default(), style::QUIET)
}

pub(super) fn report(
    console: &mut Console,
    title: &str,
    figures: Vec<(String, Line)>,
    seed: u64,
) -> Result<(), Failure> {
    console.say(title, style::TITLE)?;
    let rows = figures.into_iter().chain([("Seed".into(), Line::plain(&seed.to_string()))]);
    console.print(&columns(rows.map(|(what, figure)| [Line::plain(&what), figure]).collect(), &[]))
}
