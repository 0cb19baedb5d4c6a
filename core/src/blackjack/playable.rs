//! Blackjack as the programs offer it.

use alloc::format;
use alloc::string::{String, ToString};
use core::cmp::Ordering;

use serde::Serialize;

use super::{Blackjack, Chips, Event, Phase, Setup, Terms, View};
use crate::words::count;
use crate::{Category, GameKind, Playable, Rng, Score, Seat, Unranked};

#[derive(Serialize)]
struct Summary<'a> {
    round: u16,
    chips: &'a [Chips],
    turn: Option<Seat>,
}

impl Playable for Blackjack {
    const KIND: GameKind = GameKind::Blackjack;

    fn summary(view: &View) -> impl Serialize {
        Summary { round: view.round, chips: &view.chips, turn: view.phase.seat() }
    }

    fn redeal(setup: &Setup, _: &View, rng: &mut Rng) -> Setup {
        Setup::new(setup.terms, rng.seed()).seating(setup.seats.clone())
    }

    fn describe(event: &Event, view: &View) -> Option<String> {
        event.sentence(view)
    }

    fn headline(view: &View) -> String {
        let (start, leaders) = (view.terms.starting_chips, Seat::leaders(&view.chips));
        let difference = count(view.chips[0].0.abs_diff(start.0), "chip", "chips");
        match (&leaders[..], view.chips[0].cmp(&start)) {
            (&[leader], _) if view.names.has_company() => {
                format!("{} came out on top!", &view.names[leader])
            }
            ([_, _, ..], _) => "It is a tie!".into(),
            _ if !view.can_bet(Seat::FIRST) => "Out of chips".into(),
            (_, Ordering::Greater) => format!("Up by {difference}!"),
            (_, Ordering::Equal) => "All square".into(),
            (_, Ordering::Less) => format!("Down by {difference}"),
        }
    }

    fn progress(view: &View) -> String {
        let detail = if view.names.has_company() {
            view.names.to_string()
        } else {
            count(view.chips[0], "chip", "chips")
        };
        format!("round {} of {}, {detail}", view.round, view.terms.rounds)
    }

    fn score(view: &View) -> Result<Score, Unranked> {
        if view.stacked {
            return Err(Unranked::Stacked);
        }
        let player = view.names.soloist()?;
        if view.terms != Terms::default() {
            return Err(Unranked::OtherTable);
        }
        if view.phase == Phase::Over && !view.can_bet(Seat::FIRST) {
            return Err(Unranked::Broke);
        }
        let category = Category { game: Self::KIND, name: "default table".into() };
        Ok(Score { category, value: view.chips[0].0, player })
    }
}
