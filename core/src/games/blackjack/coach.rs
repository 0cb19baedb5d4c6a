//! Blackjack's coach.

use super::{Blackjack, Odds, Phase, Review, View};
use crate::blackjack::Hint;
use crate::words::Message;
use crate::{Coach, NoHint, Replay};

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
        Ok(Hint::at(view, &odds, |situation| odds.of_situation(situation))?.beside_the_chart(view))
    }

    fn review(replay: Replay<Self>) -> Review {
        Review::of(replay)
    }

    fn verdict(review: &Review) -> Message {
        review.verdict()
    }
}
