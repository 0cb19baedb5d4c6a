//! What a finished exercise leaves to be gone over, and to be played next.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::setup::Step;
use super::{Exercise, Outcome, Plan, Setup, Terms, View};
use crate::deck::{Deck, Face, Pair, Practice};
use crate::learning::Activity;
use crate::marking::Mark;
use crate::words::Message;
use crate::{Coach, NoHint, Origin, Replay, Rng, Table, gentle, message};

/// A finished exercise.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// How many pairs were asked.
    pub pairs: usize,
    /// Those that were answered wrongly.
    pub missed: Vec<Miss>,
    /// Those that were at worst a slip.
    pub slips: Vec<Miss>,
}

/// A pair that was not simply right.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Miss {
    /// The side that was shown.
    #[serde(serialize_with = "label")]
    pub prompt: Face,
    /// The side that was asked for.
    #[serde(serialize_with = "label")]
    pub answer: Face,
    /// What was given in its place.
    pub given: Vec<String>,
}

fn label<S: Serializer>(face: &Face, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(face.label())
}

impl Review {
    /// The review of an exercise as far as a `view` of it has got.
    pub fn of(view: &View) -> Self {
        let miss = |Outcome { pair: [prompt, answer], answers, .. }: &Outcome| {
            let mut given: Vec<_> = answers.iter().filter_map(|(_, given)| given.clone()).collect();
            given.dedup();
            Miss { prompt: prompt.clone(), answer: answer.clone(), given }
        };
        let marked = |mark| {
            view.outcomes.iter().filter(|outcome| outcome.mark() == mark).map(miss).collect()
        };
        Self { pairs: view.outcomes.len(), missed: marked(Mark::Wrong), slips: marked(Mark::Slip) }
    }
}

impl Coach for Exercise {
    type Hint = ();
    type Review = Review;

    fn check_hint(_: &View) -> Result<(), NoHint> {
        Err(NoHint::Exercise)
    }

    fn hint(_: &View, _: Option<&()>) -> Result<(), NoHint> {
        Err(NoHint::Exercise)
    }

    fn review(mut replay: Replay<Self>) -> Review {
        while replay.advance().is_some() {}
        Review::of(replay.view())
    }

    fn verdict(review: &Review) -> Message {
        match review.missed.len() {
            _ if review.pairs == 0 => message!("learn-nothing"),
            0 => message!("exercise-none-missed"),
            missed => message!("exercise-missed", missed),
        }
    }
}

impl Setup {
    /// The same exercise with its questions, its choices and its tiles in another order.
    #[must_use]
    pub fn in_another_order(&self, rng: &mut Rng) -> Self {
        self.reshuffled(|_| true, rng)
    }
    /// The same exercise in another order, with only the steps that ask one of the `kept` questions.
    pub(super) fn reshuffled(&self, kept: impl Fn(usize) -> bool, rng: &mut Rng) -> Self {
        let (mut steps, mut questions) = (Vec::new(), self.questions.clone());
        for step in &self.steps {
            match step {
                Step::Match([all, _]) if self.terms.activity == Some(Activity::Match) => {
                    let (mut board, others): (Vec<_>, Vec<_>) =
                        all.iter().partition(|&&at| kept(at));
                    // One pair is no match.
                    board.extend(others.into_iter().take(2_usize.saturating_sub(board.len())));
                    let mut columns = [board.clone(), board];
                    for column in &mut columns {
                        rng.shuffle(column);
                    }
                    steps.push(Step::Match(columns));
                }
                &(Step::Quiz(index) | Step::Spell(index)) if kept(index) => {
                    let question = &mut questions[index];
                    // If only the answer moved, two orders side by side would show which it is.
                    rng.shuffle(&mut question.decoys);
                    question.slot = rng.below(question.decoys.len() + 1);
                    steps.push(step.clone());
                }
                _ => {}
            }
        }
        rng.shuffle(&mut steps);
        let (deck, learner, letters) =
            (self.deck.clone(), self.learner.clone(), self.letters.clone());
        Self { deck, learner, terms: self.terms, letters, questions, steps, leaves_more: false }
    }
}

impl Table<Exercise> {
    /// A game of just the pairs that were missed in this one, if any were.
    pub fn of_missed(&self, origin: Origin, rng: &mut Rng) -> Option<Self> {
        let missed: Vec<usize> = self.view().missed().map(|outcome| outcome.question).collect();
        let mut setup = self.setup.reshuffled(|question| missed.contains(&question), rng);
        let activity = setup.terms.activity.or(Some(Activity::Quiz));
        setup.terms = Terms { activity, practice: true, ..setup.terms };
        let origin = Origin { deck_id: self.origin.deck_id, ..origin };
        Self::new(setup, origin).ok().filter(|_| !missed.is_empty())
    }

    /// Whether it is a session, and another could follow it today.
    pub fn leaves_more_to_learn(&self) -> bool {
        self.setup.leaves_more
    }

    /// The plan for another game like this one. A gentle one grows or shrinks by how this went.
    pub fn plan(&self) -> Plan {
        let view = self.view();
        let terms = Terms { practice: false, ..view.terms };
        let size = (!view.terms.practice).then_some(view.total);
        let plan = Plan { terms, size, learner: view.learner.clone(), ..Plan::of(view.activity) };
        if !terms.gentle {
            return plan;
        }
        let answers = view.outcomes.iter().flat_map(|outcome| &outcome.answers);
        let misses = answers.filter(|(mark, _)| *mark == Mark::Wrong).count();
        plan.gentle(gentle::next_size(view.total, misses))
    }

    /// The pairs that it asked, for a game of Memory, if they are enough for one. Those that were
    /// missed come first, and then the latest, which in a session are the new ones.
    pub fn for_memory(&self) -> Option<Practice> {
        let view = self.view();
        let mut outcomes: Vec<&Outcome> = view.outcomes.iter().rev().collect();
        outcomes.sort_by_cached_key(|outcome| outcome.mark() != Mark::Wrong);
        let pairs: Vec<Pair> =
            outcomes.iter().map(|outcome| outcome.ask.leading(outcome.pair.clone())).collect();
        let board = Deck::new(&view.deck, pairs.clone());
        (board.capacity() > 1).then_some(Practice { board, missed: pairs })
    }
}
