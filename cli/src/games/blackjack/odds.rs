//! `parlour odds`.

use parlour_core::blackjack::{Odds, Survey, TableRules, Total, Values};
use parlour_core::cards::{Card, Rank};
use parlour_core::words;
use parlour_core::words::{Decimal, capitalised};
use parlour_host::words::{WordedError, english};

use super::{RuleOptions, chart};
use crate::flags::parsed;
use crate::terminal::{Console, Failure, Line, columns, print_json, style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Your cards, such as 10,6 or A,2,K
    #[arg(long, value_name = "CARDS", value_parser = hand, requires = "dealer")]
    hand: Option<Hand>,
    /// The dealer's upcard: A, 2 to 10, J, Q or K
    #[arg(long, value_name = "CARD", value_parser = rank, requires = "hand")]
    dealer: Option<Rank>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

/// One argument that holds many cards.
#[derive(Clone)]
struct Hand(Vec<Rank>);

fn hand(text: &str) -> Result<Hand, WordedError> {
    words::split(text).map(rank).collect::<Result<_, _>>().map(Hand)
}

/// A suit makes no difference, and does no harm.
fn rank(text: &str) -> Result<Rank, WordedError> {
    text.parse().map(|card: Card| card.rank).or_else(|_| parsed(text))
}

pub(crate) fn run(console: &mut Console, options: Options) -> Result<(), Failure> {
    let Options { hand, dealer, json, rules } = options;
    let rules = rules.rules();
    let odds = Odds::new(rules).map_err(Failure::usage)?;
    let Some((Hand(hand), upcard)) = hand.zip(dealer) else {
        let survey = odds.survey();
        return if json { print_json(&survey) } else { show_survey(console, &survey, rules) };
    };
    let values = odds.of_hand(&hand, upcard).map_err(Failure::usage)?;
    if json {
        return print_json(&values);
    }
    console.say(&english(Total::against(&hand, upcard)), style::TITLE)?;
    show_values(console, &values, rules)
}

fn show_values(console: &mut Console, values: &Values, rules: TableRules) -> Result<(), Failure> {
    const KEY: &str = "Each is the average win for a bet of 1, with best play from there on, given \
        that the dealer has no blackjack.";
    console.say(&capitalised(&english(rules)), style::QUIET)?;
    let rows = values.iter().map(|(choice, value)| {
        let (style, mark) = chart::mark_if_best(choice, values);
        [choice.to_string(), Decimal::signed(value, 6).to_string(), mark.into()]
            .map(|cell| Line::styled(&cell, style))
    });
    let blank = || vec![Line::default()];
    console.print(&[blank(), columns(rows.collect(), &[1]), blank()].concat())?;
    console.say(KEY, style::QUIET)
}

fn show_survey(console: &mut Console, survey: &Survey, rules: TableRules) -> Result<(), Failure> {
    console.say(&format!("Basic strategy: {}", english(rules)), style::TITLE)?;
    console.print(&chart::lines(&survey.chart, rules, console.space().width))?;
    let favours = if survey.house_edge < 0.0 { ", in the player's favour" } else { "" };
    let edge = format!(
        "House edge: {:.4}% of the bet{favours}, with best play from a fresh shoe.",
        100.0 * survey.house_edge
    );
    console.say(&edge, style::STRONG)
}
