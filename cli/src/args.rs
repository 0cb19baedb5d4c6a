//! The command line. Each game's own options are in its folder.

use std::path::PathBuf;

use parlour_core::GameKind;

use crate::commands::{backup, host, progress, results, review, simulate};
use crate::decks;
use crate::flags::choice;
use crate::games::{GameCommand, blackjack};

/// Games from any word list or folder of photos, and small classics. With no command, offers a menu.
#[derive(clap::Parser)]
#[command(name = "parlour", bin_name = "parlour", version, max_term_width = 100)]
#[command(
    after_help = "Saves, scores, decks and progress are kept in your data folder, or in PARLOUR_HOME.\n\n\
    Example:\n  parlour memory --deck animals"
)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    #[command(flatten)]
    Game(GameCommand),

    /// Go on with the newest unfinished game, or with a saved one
    #[command(after_help = "Example:\n  parlour resume game.json")]
    Resume {
        /// A save, which the game goes on saving to
        file: Option<PathBuf>,
        /// Do not speak words or play recordings
        #[arg(long)]
        mute: bool,
        /// Read commands and write JSON, one line each, for programs
        #[arg(long)]
        json: bool,
    },

    /// Open a room that a class joins from their own phones, on the same network
    #[command(after_help = "Example:\n  parlour host words.docx --activity quiz --lesson 3")]
    Host(Box<host::Options>),

    /// Show how each pupil did in a room, or collect homework that has been handed in
    #[command(
        after_help = "Examples:\n  parlour results --to class.csv\n  parlour results ~/Downloads/homework"
    )]
    Results(results::Options),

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

    /// Show what is new, learning and known, the hardest pairs, and the days to come
    #[command(after_help = "Example:\n  parlour progress french --to french.csv")]
    Progress(Box<progress::Options>),

    /// Write one file with your decks, progress, scores and settings
    #[command(after_help = "Example:\n  parlour backup --to home.parlour")]
    Backup(backup::Options),

    /// Add what is in a backup to what is here; nothing is lost
    #[command(after_help = "Example:\n  parlour restore home.parlour")]
    Restore {
        /// A backup from this program, the window or the page
        file: PathBuf,
    },

    /// List, check, import, export, share and print decks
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
