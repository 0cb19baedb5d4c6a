//! Blackjack's questions, and its pace.

use std::time::Duration;

use parlour_core::blackjack::{
    Action, Blackjack, Chips, Command, DealerStep, Hint, Phase, Review, View,
};
use parlour_core::words::{Choice, Decimal, Message, one_of};
use parlour_core::{Game, GameKind};
use parlour_host::learning::chart_record;
use parlour_host::schedule::{Calendar, Learner};
use parlour_host::words::english;
use parlour_host::{BEAT, Store};

use super::chart::{self, mark_if_best};
use super::{felt, review};
use crate::play::{Answer, Placement, Presenter, Wait};
use crate::terminal::{Line, Picture, Question, Space, columns, style};

pub(crate) struct Screen;

impl Presenter for Screen {
    type Game = Blackjack;

    const HELP: &'static str = "\
Get nearer to 21 than the dealer does, without going over.
J, Q and K count 10. An ace counts 11 (a soft total) or, if that is too much, 1.
A win pays what you bet. A blackjack, 21 in the first two cards, pays more.
Type a number to bet, and a word or its letter to play a hand.
Type hint for what each choice is worth; a game with hints is not ranked.
Type c for the chart of basic strategy, which parlour drill teaches.
Type quit to stop. Every move is saved.";

    const WELCOME: &'static str =
        "Type help, c (chart), hint (no high score) or quit. Every move is saved.";

    fn new(_: &View) -> Self {
        Self
    }

    #[cfg(any(test, fuzzing))]
    fn sample(rng: &mut parlour_core::Rng) -> Option<parlour_core::blackjack::Setup> {
        use parlour_core::blackjack::{Setup, Terms};
        Some(Setup::new(Terms::default(), rng.seed()))
    }

    fn draw(&self, view: &View, space: Space) -> Picture {
        let mut picture = felt::draw(view, space);
        if let Some(correction) = view.correction_in_words() {
            picture.body.push(Line::default());
            picture.body.extend(Line::wrapped(&english(correction), style::ACTIVE, space.width));
        }
        picture
    }

    fn question(&self, view: &View, hint: Option<&Hint>) -> Question {
        let Some(seat) = view.phase.seat() else { return Question::new("") };
        let offers = offers(view);
        let keys = english(one_of(offers.iter().map(|(command, _)| command.letter())));
        let prompt = match view.phase {
            Phase::Betting { .. } => format!(
                "Bet {} to {}, in tens (Enter bets {}): ",
                Chips::LEAST_BET,
                view.largest_bet(seat),
                view.repeat_bet(seat),
            ),
            Phase::Insurance { .. } => format!("The dealer shows an ace. Insurance ({keys}): "),
            Phase::Playing { hand, .. } if view.places[seat.0].hands.len() > 1 => {
                format!("Your move on hand {} ({keys}): ", hand + 1)
            }
            _ => format!("Your move ({keys}): "),
        };
        let choices = hint.map_or_else(|| explained(&offers), valued);
        Question { choices, ..Question::for_seat(&view.names, seat, &prompt) }
    }

    fn read(&mut self, view: &View, answer: &str) -> Answer<Command> {
        if chart::is_asked_for(answer) {
            return Answer::LookUp;
        }
        let answer = answer.trim().to_lowercase();
        if let Phase::Betting { seat } = view.phase {
            let bet = match answer.strip_prefix("bet").unwrap_or(&answer).trim() {
                "" => Ok(view.repeat_bet(seat)),
                number => number.parse().map(Chips),
            };
            let hint =
                |_| format!("type a bet from {} to {}", Chips::LEAST_BET, view.largest_bet(seat));
            return bet.map(Command::Bet).map_err(hint).into();
        }
        // A choice that is not on offer still goes to the rules, which say why it is not.
        let command = match answer.as_str() {
            "yes" | "i" => Some(Command::Insure),
            "no" => Some(Command::Decline),
            word => choices().find(|&command| command.letter() == word).or(word.parse().ok()),
        };
        let offered = offers(view)
            .into_iter()
            .map(|(command, _)| format!("{} to {command}", command.letter()));
        command.ok_or_else(|| format!("type {}", english(one_of(offered)))).into()
    }

    fn wait(view: &View) -> Wait {
        Wait::Flourish(match view.phase {
            Phase::Betting { .. } | Phase::Insurance { .. } => Duration::ZERO,
            Phase::Dealer { step: DealerStep::Deal | DealerStep::Settle } => BEAT / 2,
            _ => BEAT,
        })
    }

    /// A player who has drilled under their own name is shown their own accuracy.
    fn sheets(view: &View, store: &Store, space: Space) -> Result<Vec<Vec<Line>>, Message> {
        let seated =
            view.phase.seat().and_then(|seat| english(&view.names[seat]).parse::<Learner>().ok());
        let mut known = store.answers.learners()?.into_iter().map(|(learner, _)| learner);
        let learner = known.find(|learner| seated.as_ref() == Some(learner)).unwrap_or_default();
        let record =
            chart_record(view.terms.rules, &*store.answers, &learner, Calendar::default().today())?;
        Ok(chart::sheets(&record, &learner, view.cell(), space))
    }

    fn review(review: &Review, placement: Placement<'_>) -> Vec<Line> {
        review::lines(review, placement)
    }

    fn farewell(view: &View) -> Vec<Line> {
        if view.phase == Phase::Over {
            return Vec::new();
        }
        let stopped =
            format!("Blackjack stopped in round {} of {}.", view.round, view.terms.rounds);
        let chips = view.names.iter().map(|(seat, name)| {
            [
                Line::name(&english(name), style::PLAIN),
                Line::plain(&english(GameKind::Blackjack.score_in_words(view.chips[seat.0].0))),
            ]
        });
        [vec![Line::plain(&stopped)], columns(chips.collect(), &[1])].concat()
    }
}

/// Every command that has a letter.
fn choices() -> impl Iterator<Item = Command> {
    Action::ALL.iter().copied().map(Command::Act).chain([Command::Insure, Command::Decline])
}

/// The choices that are allowed now, and what each does.
fn offers(view: &View) -> Vec<(Command, String)> {
    let legal = Blackjack::legal(view).into_iter();
    legal.filter_map(|command| Some((command, english(view.effect_of(command)?)))).collect()
}

fn explained(offers: &[(Command, String)]) -> Vec<Line> {
    let rows = offers.iter().map(|(command, effect)| {
        [
            Line::styled(command.letter(), style::STRONG),
            Line::plain(&command.to_string()),
            Line::styled(effect, style::QUIET),
        ]
    });
    columns(rows.collect(), &[])
}

/// The same choices, best first, each with what it is worth.
fn valued(hint: &Hint) -> Vec<Line> {
    const USUAL_WIDTH: usize = 72;
    let rows = hint.values.iter().map(|(command, value)| {
        let (style, mark) = mark_if_best(command, &hint.values);
        [
            Line::styled(command.letter(), style::STRONG),
            Line::styled(&command.to_string(), style),
            Line::styled(&hint.phrase(command).map(english).unwrap_or_default(), style),
            Line::styled(mark, style),
            Line::styled(&format!("{} of the bet", Decimal::signed(value, 4)), style::QUIET),
        ]
    });
    let basis = Line::plain("On average, counting only your hand and the upcard:");
    let remark =
        hint.remark().map(|remark| Line::wrapped(&english(remark), style::PLAIN, USUAL_WIDTH));
    [vec![basis], columns(rows.collect(), &[2, 4]), remark.unwrap_or_default()].concat()
}
