//! `parlour simulate`.

mod blackjack;
mod memory;
mod running;

use crate::terminal::{Console, Failure};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find the house edge: one computer, the smallest bet, the chart, and no insurance
    #[command(after_help = "Example:\n  parlour simulate blackjack --rounds 50000000 --decks 2")]
    Blackjack(blackjack::Options),

    /// Find how well computers play Memory, alone or against each other
    #[command(
        after_help = "Example:\n  parlour simulate memory --pairs 18 --computer master --computer perfect"
    )]
    Memory(memory::Options),
}

pub(crate) fn run(console: &mut Console, command: Command) -> Result<(), Failure> {
    match command {
        Command::Blackjack(options) => blackjack::run(console, options),
        Command::Memory(options) => memory::run(console, options),
    }
}
