//! The command line. Each game's own options are in its folder.

use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_core::words::Choice;
use parlour_core::{GameKind, Player};
use parlour_host::Saving;

use crate::{blackjack, decks, memory, pacman, review, simulate};

/// Small, classic games done properly. With no command, offers a menu.
#[derive(clap::Parser)]
#[command(name = "parlour", bin_name = "parlour", version, max_term_width = 100)]
#[command(
    after_help = "Saves, scores and decks are kept in your data folder, or in PARLOUR_HOME.\n\n\
    Example:\n  parlour memory --deck animals"
)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Play Memory: turn tiles over and find the pairs
    #[command(after_help = "Example:\n  parlour memory --deck animals --size 4x6 --computer easy")]
    Memory(memory::Options),

    /// Play blackjack: beat the dealer without going over 21
    #[command(after_help = "Example:\n  parlour blackjack --computers 2 --rounds 10 --surrender")]
    Blackjack(blackjack::Options),

    /// Play Pac-Man: eat every cookie in the fewest commands
    #[command(name = "pacman", after_help = "Example:\n  parlour pacman --size 8x12 --cookies 15")]
    PacMan(pacman::Options),

    /// Go on with the newest unfinished game, or with a saved one
    #[command(after_help = "Example:\n  parlour resume game.json")]
    Resume {
        /// A save, which the game goes on saving to
        file: Option<PathBuf>,
        /// Read commands and write JSON, one line each, for programs
        #[arg(long)]
        json: bool,
    },

    /// Show the top five of each kind of game
    #[command(after_help = "Example:\n  parlour scores memory")]
    Scores {
        /// Only this game
        #[arg(value_parser = choice::<GameKind>(), ignore_case = true)]
        game: Option<GameKind>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },

    /// List, check, import, export and print Memory's decks
    #[command(subcommand, after_help = "Example:\n  parlour deck show words.csv")]
    Deck(decks::Command),

    /// Go over the newest finished game, or a saved one: slips, mistakes and par
    #[command(after_help = "Example:\n  parlour review game.json")]
    Review(review::Options),

    /// Show the exact value of each action on a blackjack hand, or the chart and the house edge
    #[command(
        after_help = "Examples:\n  parlour odds --hand 10,6 --dealer 10\n  parlour odds --decks 2"
    )]
    Odds(blackjack::odds::Options),

    /// Have computers play many games, and show how they did
    #[command(subcommand, after_help = "Example:\n  parlour simulate blackjack --soft17 hit")]
    Simulate(simulate::Command),

    /// Print the script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(parlour completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },

    /// Write a manual page for each command
    #[command(after_help = "Example:\n  parlour manual ~/.local/share/man/man1")]
    Manual {
        /// The folder for them
        folder: PathBuf,
    },
}

/// The options that every game takes.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "Options of every game")]
pub(crate) struct GameOptions {
    /// Deal the game that this number always gives; it is not ranked
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    pub(crate) seed: Option<u64>,
    /// Save to this new file instead of the data folder
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Read commands and write JSON, one line each, for programs
    #[arg(long)]
    pub(crate) json: bool,
}

impl GameOptions {
    pub(crate) fn saving(&self) -> Saving {
        match &self.save {
            Some(path) => Saving::To(path.clone()),
            None if self.json => Saving::Off,
            None => Saving::Automatic,
        }
    }
}

/// Parses a [`Choice`], and lists its names in `--help`.
pub(crate) fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::ALL.iter().map(|choice| choice.name()))
        .try_map(|name| C::named(&name))
}

/// Parses a whole number. Its limits are for the core to check.
pub(crate) fn number<N: FromStr<Err = ParseIntError>>(text: &str) -> Result<N, &'static str> {
    text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that number is too large",
        _ => "give a whole number, in digits alone",
    })
}

/// People sit first, then computers. If no person is named there is one all the same.
pub(crate) fn seats<Level: Copy>(
    people: Vec<String>,
    computers: impl IntoIterator<Item = Level>,
) -> Vec<Player<Level>> {
    let mut seats: Vec<_> = people.into_iter().map(Player::person).collect();
    if seats.is_empty() {
        seats = Player::solo();
    }
    seats.extend(computers.into_iter().map(Player::computer));
    seats
}
