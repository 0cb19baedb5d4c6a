//! Puts a game's answers in the log as they are given.

use parlour_core::learning::Evidence;
use parlour_core::{GameId, Playable};

use crate::schedule::{Answer, Batch, Calendar, Learner};
use crate::{Answers, StoreError};

pub(super) struct AnswerKeeper {
    learner: Learner,
    calendar: Calendar,
    /// Any other game counts only for the pairs that have been begun, so that one quiz does not make
    /// ten random words fall due.
    is_session: bool,
    /// The name of the deck that a session is learning, if it has one.
    deck: Option<String>,
    /// How much of the game's evidence has been dealt with.
    kept: usize,
}

impl AnswerKeeper {
    /// Whatever the game has had already was dealt with when it was given.
    pub(super) fn for_game<G: Playable>(view: &G::View, calendar: Calendar) -> Self {
        let learner = G::learner(view).parse().unwrap_or_default();
        let is_session = G::is_session(view);
        let deck = G::deck_name(view).filter(|_| is_session).map(Into::into);
        Self { learner, calendar, is_session, deck, kept: G::evidence(view).len() }
    }

    /// Whether some of the `evidence` is not in the log yet.
    pub(super) fn is_behind(&self, evidence: &[Evidence]) -> bool {
        self.kept < evidence.len()
    }

    /// Adds what is new of a `game`'s `evidence` to the `log`. What fails is tried again next time.
    pub(super) fn keep(
        &mut self,
        log: &dyn Answers,
        game: GameId,
        evidence: &[Evidence],
    ) -> Result<(), StoreError> {
        let Self { learner, calendar, is_session, deck, kept } = self;
        for given in evidence.iter().skip(*kept) {
            let mut answer = Answer::new(given.clone(), calendar.now(), game);
            log.histories(learner, &[given.question], &mut |history| {
                answer = answer.clone().following(history);
            })?;
            if *is_session || answer.turn > 0 {
                let answers = vec![answer];
                log.add(&Batch {
                    learner: learner.clone(),
                    decks: Vec::from_iter(deck.clone()),
                    answers,
                })?;
            }
            *kept += 1;
        }
        Ok(())
    }
}
