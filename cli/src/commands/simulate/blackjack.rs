//! `parlour simulate blackjack`.

use parlour_core::blackjack::{ChartPlay, Chips};
use parlour_host::words::english;
use serde::Serialize;

use super::running::{RunOptions, estimate, many, report, trials};
use crate::games::blackjack::RuleOptions;
use crate::terminal::{Console, Failure, print_json};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many rounds to play
    #[arg(long, value_name = "N", value_parser = trials, default_value = "10000000")]
    rounds: u64,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Serialize)]
struct Findings {
    rounds: u64,
    house_edge: f64,
    standard_error: Option<f64>,
    seed: u64,
}

pub(super) fn run(console: &mut Console, options: Options) -> Result<(), Failure> {
    let Options { rounds, rules, run } = options;
    let rules = rules.rules();
    let (losses, seed) =
        run.play(&ChartPlay::new(rules).map_err(Failure::usage)?, rounds, "rounds")?;
    let bet = f64::from(Chips::LEAST_BET.0);
    let (rounds, house_edge) = (losses.trials(), losses.mean() / bet);
    let standard_error = losses.variance_of_mean().map(|variance| variance.sqrt() / bet);
    if run.json {
        return print_json(&Findings { rounds, house_edge, standard_error, seed });
    }
    let title = format!("{} of blackjack: {}", many(rounds, "round", "rounds"), english(rules));
    let edge = estimate(100.0 * house_edge, standard_error.map(|error| 100.0 * error), 3, "%");
    report(console, &title, vec![("House edge".into(), edge)], seed)
}
