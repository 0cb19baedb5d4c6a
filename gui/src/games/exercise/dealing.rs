//! Deals what a deck's page starts.

use std::sync::Arc;

use parlour_core::class::StockTerms;
use parlour_core::deck::Face;
use parlour_core::exercise::{Exercise, Plan, Terms};
use parlour_core::learning::{Activity, Agenda, Ask, Day, Focus};
use parlour_core::memory::{self, Memory};
use parlour_core::words::Message;
use parlour_core::{GameKind, gentle};
use parlour_host::decks::Pack;
use parlour_host::learning::Study;
use parlour_host::{Answers, Chance};

use super::Choices;
use crate::games::{Deal, DeckChoice};

/// What can be started from a deck with one press.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeckGame {
    /// Today's session.
    Learn,
    /// The same, with a few more new pairs than today has had.
    LearnMore,
    /// The same, with what is due anywhere in the deck.
    LearnDue,
    Exercise(Activity),
    Memory,
}

impl DeckGame {
    /// Which game it is, if it can be played gently.
    pub(crate) fn as_gentle(self) -> Option<GameKind> {
        match self {
            Self::Memory => Some(GameKind::Memory),
            Self::Exercise(Activity::Match) => Some(GameKind::Match),
            _ => None,
        }
    }

    pub(crate) fn is_session(self) -> bool {
        matches!(self, Self::Learn | Self::LearnMore | Self::LearnDue)
    }
}

/// The chosen deck, with all that it takes to read a learner's progress in it outside a frame.
#[derive(Clone)]
pub(crate) struct DeckInHand {
    pub(crate) whole: Arc<Pack>,
    pub(crate) deck: DeckChoice,
    pub(crate) choices: Choices,
    pub(crate) answers: Arc<dyn Answers>,
    pub(crate) today: Day,
}

impl DeckInHand {
    /// The chosen part of the deck, as the learner knows it.
    pub(crate) fn study(&self) -> Result<Study, Message> {
        Ok(self.whole_study()?.narrowed_to(&self.deck.part)?)
    }

    /// The same, with their progress read only if a `focus` needs it.
    fn study_for(&self, focus: Option<Focus>) -> Result<Study, Message> {
        if focus.is_some() {
            return self.study();
        }
        Ok(Study::unread(self.whole.clone(), &self.choices.learner).narrowed_to(&self.deck.part)?)
    }

    fn whole_study(&self) -> Result<Study, Message> {
        Ok(Study::of(self.whole.clone(), &*self.answers, &self.choices.learner, self.today)?)
    }

    /// What is due is asked in whichever direction it was begun, so that nothing is left waiting.
    pub(crate) fn agenda(&self) -> Agenda {
        let ask_new = self.choices.ask_in(self.whole.deck().name());
        Agenda { ask_new, ask_due: Ask::Both, activity: None, new: None }
    }

    fn plan_of(&self, game: DeckGame) -> Result<Plan, Message> {
        let (agenda, Choices { accents, stopwatch, focus, .. }) = (self.agenda(), &self.choices);
        let mut plan = match game {
            DeckGame::Exercise(Activity::Match) if self.deck.gentle.is_some() => self
                .study_for(None)?
                .exercise(Plan::of(Activity::Match).gentle(gentle::FIRST_SIZE), None)?,
            DeckGame::Exercise(activity) => {
                let mut plan = Plan::of(activity);
                plan.terms.stopwatch = *stopwatch && activity == Activity::Match;
                self.study_for(*focus)?.exercise(plan, *focus)?
            }
            DeckGame::LearnMore => {
                let study = self.study()?;
                study.session(agenda.with_more(&study.knowledge, &study.places))
            }
            // New pairs from outside the chosen lessons would be no welcome surprise.
            DeckGame::LearnDue if !self.deck.part.is_whole() => {
                self.whole_study()?.session(Agenda { new: Some(0), ..agenda })
            }
            _ => self.study()?.session(agenda),
        };
        plan.terms =
            Terms { ask: agenda.ask_new, accents: *accents, show: self.deck.show, ..plan.terms };
        Ok(plan)
    }

    /// Deals any `game` but Memory.
    pub(crate) fn deal_exercise(self, game: DeckGame, chance: Chance) -> Deal<Exercise> {
        Deal::planned(chance, move |rng, watch| {
            Ok(self.whole.deal_exercise(&self.plan_of(game)?, rng, watch))
        })
    }

    /// The deck's terms for a class, which are the choices that have been made for it.
    pub(crate) fn class_terms(&self) -> StockTerms {
        let (show, accents) = (self.deck.show, self.choices.accents);
        StockTerms { show, accents, halves: self.whole.deck().is_two_sided() }
    }

    /// A room on the chosen part.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn room_plan(self) -> parlour_room::RoomPlan {
        let mut plan = parlour_room::RoomPlan::of(self.whole.clone());
        plan.locale = crate::services::words::locale();
        plan.settings.next.ask = self.agenda().ask_new;
        (plan.terms, plan.part) = (self.class_terms(), self.deck.part);
        plan
    }

    fn memory_plan(&self, part: &Pack) -> Result<memory::Plan, Message> {
        let plan = memory::Plan { showings: self.deck.show, ..memory::Plan::default() };
        if self.deck.gentle.is_some() {
            return Ok(plan.gentle(gentle::FIRST_SIZE));
        }
        // With a word and its translation, the first tile says which half to look in.
        let plan = memory::Plan { is_in_halves: part.deck().is_two_sided(), ..plan };
        match self.choices.focus {
            Some(focus) => self.study()?.memory(plan, focus),
            None => Ok(plan),
        }
    }

    pub(crate) fn deal_memory(self, chance: Chance) -> Deal<Memory<Face>> {
        Deal::planned(chance, move |rng, watch| {
            let part = self.whole.part_to_play(&self.deck.part)?;
            Ok(part.deal(&self.memory_plan(&part)?, &mut rng.clone(), watch))
        })
    }
}
