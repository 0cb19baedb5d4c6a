//! Blackjack's coach.

use alloc::format;
use alloc::string::String;

use serde::Serialize;

use super::{Blackjack, Chips, Command, Odds, Phase, Review, Values, View};
use crate::words::signed;
use crate::{Coach, NoHint, Replay};

/// What each of the choices on offer is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// For a bet of one.
    #[serde(flatten)]
    pub values: Values,
    /// The bet that rides on them.
    pub bet: Chips,
}

impl Hint {
    /// What a choice wins on average, in chips.
    pub fn in_chips(&self, choice: Command) -> Option<f64> {
        Some(self.values.of(choice)? * f64::from(self.bet.0))
    }

    /// The same in a phrase: "-5.35 chips".
    pub fn phrase(&self, choice: Command) -> Option<String> {
        Some(format!("{} chips", signed(self.in_chips(choice)?, 2)))
    }

    /// For the seat to move, with `of_hand` to say what a hand's actions are worth.
    pub(super) fn at(
        view: &View,
        odds: &Odds,
        of_hand: impl FnOnce(super::odds::Situation) -> Values,
    ) -> Result<Self, NoHint> {
        let place = &view.places[view.phase.seat().ok_or(NoHint::NoMove)?.0];
        let values = match view.phase {
            Phase::Insurance { .. } => {
                odds.of_insurance(place.hands[0].cards.iter().map(|card| card.rank))
            }
            _ => of_hand(odds.situation(view).ok_or(NoHint::Betting)?),
        };
        Ok(Self { values, bet: place.last_bet })
    }
}

impl Coach for Blackjack {
    type Hint = Hint;
    type Review = Review;

    /// Only whole rounds are reviewed, and nothing in one of them bears on the next.
    const REVIEWS_EARLY: bool = true;

    fn check_hint(view: &View) -> Result<(), NoHint> {
        if matches!(view.phase, Phase::Betting { .. }) { Err(NoHint::Betting) } else { Ok(()) }
    }

    fn hint(view: &View, _: Option<&Hint>) -> Result<Hint, NoHint> {
        let odds = Odds::at_table(view.terms.rules);
        Hint::at(view, &odds, |situation| odds.of_situation(situation))
    }

    fn review(replay: Replay<Self>) -> Review {
        Review::of(replay)
    }

    fn verdict(review: &Review) -> String {
        review.verdict()
    }
}
