//! Blackjack as the programs offer it.

use core::cmp::Ordering;

use serde::Serialize;

use super::{Blackjack, Chips, Event, Phase, Setup, Terms, View};
use crate::words::{Message, Worded};
use crate::{Category, GameKind, Playable, Rng, Score, Seat, Unranked, message};

/// The key that its scores are stored under.
const CATEGORY: &str = "default table";

#[derive(Serialize)]
struct Summary<'a> {
    round: u16,
    chips: &'a [Chips],
    turn: Option<Seat>,
}

impl Playable for Blackjack {
    fn kind(_: &View) -> GameKind {
        GameKind::Blackjack
    }

    fn summary(view: &View) -> impl Serialize {
        Summary { round: view.round, chips: &view.chips, turn: view.phase.seat() }
    }

    fn redeal(setup: &Setup, _: &View, rng: &mut Rng) -> Setup {
        Setup::new(setup.terms, rng.seed()).seating(setup.seats.clone()).correcting(setup.corrected)
    }

    fn lowest_format(setup: &Setup) -> u64 {
        if setup.corrected { 2 } else { 1 }
    }

    fn describe(event: &Event, view: &View) -> Option<Message> {
        event.sentence(view, |card| Message::verbatim(&card))
    }

    fn headline(view: &View) -> Message {
        let (start, leaders) = (view.terms.starting_chips, Seat::leaders(&view.chips));
        let chips = view.chips[0].0.abs_diff(start.0);
        match (&leaders[..], view.chips[0].cmp(&start)) {
            (&[leader], _) if view.names.has_company() => {
                message!("blackjack-headline-won", name = view.names[leader])
            }
            ([_, _, ..], _) => message!("headline-tie"),
            _ if !view.can_bet(Seat::FIRST) => message!("blackjack-headline-broke"),
            (_, Ordering::Greater) => message!("blackjack-headline-up", chips),
            (_, Ordering::Equal) => message!("blackjack-headline-even"),
            (_, Ordering::Less) => message!("blackjack-headline-down", chips),
        }
    }

    fn progress(view: &View) -> Message {
        let detail = if view.names.has_company() {
            view.names.message()
        } else {
            GameKind::Blackjack.score_in_words(view.chips[0].0)
        };
        message!("blackjack-progress", detail, round = view.round, rounds = view.terms.rounds)
    }

    fn describe_category(name: &str) -> Option<Message> {
        (name == CATEGORY).then(|| message!("blackjack-category"))
    }

    fn score(view: &View) -> Result<Score, Unranked> {
        if view.stacked {
            return Err(Unranked::Stacked);
        }
        let player = view.names.soloist()?;
        if view.corrected {
            return Err(Unranked::Corrected);
        }
        if view.terms != Terms::default() {
            return Err(Unranked::OtherTable);
        }
        if view.phase == Phase::Over && !view.can_bet(Seat::FIRST) {
            return Err(Unranked::Broke);
        }
        let category = Category { game: GameKind::Blackjack, name: CATEGORY.into() };
        Ok(Score { category, value: view.chips[0].0, player })
    }
}
