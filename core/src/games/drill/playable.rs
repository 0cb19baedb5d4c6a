//! The drill as the programs offer it.

use serde::Serialize;

use super::{Drill, Event, Phase, Setup, View};
use crate::learning::Evidence;
use crate::words::Message;
use crate::{GameKind, Playable, Rng, Score, Unranked, message};

#[derive(Serialize)]
struct Summary {
    done: usize,
    total: usize,
    over: bool,
}

impl Playable for Drill {
    fn kind(_: &View) -> GameKind {
        GameKind::Drill
    }

    fn is_session(_: &View) -> bool {
        true
    }

    fn learner(view: &View) -> &str {
        &view.learner
    }

    fn evidence(view: &View) -> &[Evidence] {
        &view.evidence
    }

    fn summary(view: &View) -> impl Serialize {
        Summary { done: view.answered(), total: view.hands, over: view.phase == Phase::Over }
    }

    fn lowest_format(_: &Setup) -> u64 {
        2
    }

    /// The same hands in another order. Other hands take a [`Record`](super::Record).
    fn redeal(setup: &Setup, _: &View, rng: &mut Rng) -> Setup {
        let mut hands = setup.hands.clone();
        rng.shuffle(&mut hands);
        Setup { rules: setup.rules, learner: setup.learner.clone(), hands }
    }

    /// The view has the last mark for as long as it matters.
    fn describe(_: &Event, _: &View) -> Option<Message> {
        None
    }

    fn headline(view: &View) -> Message {
        message!("drill-headline", right = view.right, hands = view.answered())
    }

    fn progress(view: &View) -> Message {
        message!("drill-progress", hand = view.hand, hands = view.hands)
    }

    fn describe_category(_: &str) -> Option<Message> {
        None
    }

    fn score(_: &View) -> Result<Score, Unranked> {
        Err(Unranked::Unscored)
    }
}
