//! `parlour blackjack`.

pub(super) mod chart;
mod felt;
pub(crate) mod odds;
mod review;
mod screen;

use std::iter;

use parlour_core::blackjack::{
    Chips, Payout, Setup, ShuffleRule, Soft17, Strategy, TableRules, Terms,
};
use parlour_core::cards::Card;
use parlour_core::words;
use parlour_host::words::WordedError;

pub(super) use self::felt::in_a_row;
pub(crate) use self::screen::Screen;
use crate::flags::{choice, number, parsed};
use crate::play::{GameOptions, Launcher, seats};
use crate::terminal::Failure;

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Seat a person; repeat it for more
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// Seat this many computers, up to five seats in all
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    computers: Option<u8>,
    /// What each seat starts with, 10 to 1000000 [default: 1000]
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    chips: Option<u32>,
    /// How long the game lasts, 1 to 1000 [default: 20]
    #[arg(long, value_name = "N", value_parser = number::<u16>)]
    rounds: Option<u16>,
    /// The first cards of the shoe, such as "AS 10H KD"; the game is not ranked
    #[arg(long, value_name = "CARDS", value_parser = stack)]
    stack: Option<Stack>,
    /// Correct each wrong play at once, with its cost and a rule; the game is not ranked
    #[arg(long)]
    correct: bool,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    game: GameOptions,
}

/// The limits and the defaults are the core's, and are only repeated here as help.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "Table rules")]
pub(crate) struct RuleOptions {
    /// Decks in the shoe, 1 to 8 [default: 6]
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    decks: Option<u8>,
    /// What the dealer does with a soft 17 [default: stand]
    #[arg(long, value_name = "MOVE", value_parser = choice::<Soft17>(), ignore_case = true)]
    soft17: Option<Soft17>,
    /// What a blackjack pays [default: 3:2]
    #[arg(long, value_name = "ODDS", value_parser = choice::<Payout>())]
    pays: Option<Payout>,
    /// The most hands that a seat may split to, 2 to 4 [default: 4]
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    split_to: Option<u8>,
    /// Allow late surrender
    #[arg(long)]
    surrender: bool,
    /// When to shuffle; the cut card is at 75% [default: cut-card]
    #[arg(long, value_name = "WHEN", value_parser = choice::<ShuffleRule>(), ignore_case = true)]
    shuffle: Option<ShuffleRule>,
}

impl RuleOptions {
    pub(crate) fn rules(self) -> TableRules {
        let usual = TableRules::default();
        TableRules {
            decks: self.decks.unwrap_or(usual.decks),
            soft17: self.soft17.unwrap_or(usual.soft17),
            pays: self.pays.unwrap_or(usual.pays),
            split_to: self.split_to.unwrap_or(usual.split_to),
            surrender: self.surrender,
            shuffle: self.shuffle.unwrap_or(usual.shuffle),
        }
    }
}

/// One argument that holds many cards. clap would take a bare `Vec` for many arguments.
#[derive(Clone, Default)]
struct Stack(Vec<Card>);

fn stack(text: &str) -> Result<Stack, WordedError> {
    words::split(text).map(parsed).collect::<Result<_, _>>().map(Stack)
}

pub(crate) fn start(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { players, computers, chips, rounds, stack, correct, rules, game } = options;
    let usual = Terms::default();
    let terms = Terms {
        rules: rules.rules(),
        starting_chips: chips.map_or(usual.starting_chips, Chips),
        rounds: rounds.unwrap_or(usual.rounds),
    };
    let seats = seats(players, iter::repeat_n(Strategy::Chart, computers.unwrap_or(0).into()));
    launcher.begin::<Screen>(&game, |rng| {
        let setup = Setup::new(terms, rng.seed()).seating(seats).correcting(correct);
        Ok(setup.stacked(stack.unwrap_or_default().0))
    })?;
    Ok(())
}
