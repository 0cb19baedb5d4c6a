//! `parlour simulate memory`.

use parlour_core::Tally;
use parlour_core::memory::{Contest, Layout, Level, Standings};
use parlour_core::words::{Choice, all_of};
use parlour_host::words::english;
use serde::Serialize;

use super::running::{RunOptions, estimate, many, report, trials};
use crate::flags::choice;
use crate::games::memory::by_pairs;
use crate::terminal::{Console, Failure, Line, print_json};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = trials, default_value = "10000")]
    games: u64,
    /// The pairs on the board, 2 to 200
    #[arg(long, value_name = "N", value_parser = by_pairs, default_value = "8")]
    pairs: Layout,
    /// Lay questions and answers apart, so that a turn is one of each
    #[arg(long)]
    halves: bool,
    /// Seat a computer; repeat it for up to six, who start in turn
    #[arg(long = "computer", value_name = "LEVEL", num_args = 1.., default_value = "perfect")]
    #[arg(value_parser = choice::<Level>(), ignore_case = true)]
    computers: Vec<Level>,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Serialize)]
struct Findings {
    games: u64,
    mean_guesses: f64,
    standard_error: Option<f64>,
    mean_pairs: Vec<f64>,
    #[serde(flatten)]
    duel: Option<Duel>,
    seed: u64,
}

/// For the first of two computers.
#[derive(Serialize)]
struct Duel {
    mean_margin: f64,
    margin_standard_error: Option<f64>,
    wins: u64,
    draws: u64,
    losses: u64,
}

pub(super) fn run(console: &mut Console, options: Options) -> Result<(), Failure> {
    let Options { games, pairs, halves, computers, run } = options;
    let layout = if halves { pairs.in_halves() } else { pairs };
    let contest = Contest::new(layout, computers.clone()).map_err(Failure::usage)?;
    let (Standings { guesses, pairs, margin, wins, losses }, seed) =
        run.play(&contest, games, "games")?;
    let error = |tally: Tally| tally.variance_of_mean().map(f64::sqrt);
    let duel = (margin.trials() > 0).then(|| Duel {
        mean_margin: margin.mean(),
        margin_standard_error: error(margin),
        wins,
        draws: games - wins - losses,
        losses,
    });
    let (games, mean_guesses, standard_error) = (guesses.trials(), guesses.mean(), error(guesses));
    let pairs = &pairs[..computers.len()];
    if run.json {
        let mean_pairs = pairs.iter().map(|pairs| pairs.mean()).collect();
        return print_json(&Findings {
            games,
            mean_guesses,
            standard_error,
            mean_pairs,
            duel,
            seed,
        });
    }
    let players = english(all_of(computers.iter().map(|level| level.name())));
    let title = format!("{} of Memory, {layout}: {players}", many(games, "game", "games"));
    let mut figures = vec![("Guesses".into(), estimate(mean_guesses, standard_error, 3, ""))];
    for (level, &pairs) in computers.iter().zip(pairs).filter(|_| computers.len() > 2) {
        figures.push((
            format!("Pairs of {}", level.name()),
            estimate(pairs.mean(), error(pairs), 3, ""),
        ));
    }
    if let Some(duel) = duel {
        let lead = estimate(duel.mean_margin, duel.margin_standard_error, 3, " pairs");
        figures.push((format!("Lead of {}", computers[0].name()), lead));
        figures.push(("Its games".into(), duel.shares(games)));
    }
    report(console, &title, figures, seed)
}

impl Duel {
    #[expect(clippy::cast_precision_loss, reason = "it is shown to three figures")]
    fn shares(&self, games: u64) -> Line {
        let [won, drawn, lost] =
            [self.wins, self.draws, self.losses].map(|some| 100.0 * some as f64 / games as f64);
        Line::plain(&format!("won {won:.1}%, drawn {drawn:.1}%, lost {lost:.1}%"))
    }
}
