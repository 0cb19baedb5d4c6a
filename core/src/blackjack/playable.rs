//! Blackjack as the programs offer it.

use alloc::format;
use alloc::string::{String, ToString};

use serde::Serialize;

use super::{Blackjack, Chips, Event, Setup, Terms, View};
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
        let category = Category { game: Self::KIND, name: "default table".into() };
        Ok(Score { category, value: view.chips[0].0, player })
    }
}
