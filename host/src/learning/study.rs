//! One learner and one deck, as they stand today.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parlour_core::deck::Showings;
use parlour_core::exercise::Plan;
use parlour_core::learning::{
    Activity, Agenda, Ask, Day, Focus, Knowledge, QuestionId, Recall, Tally,
};
use parlour_core::words::Message;
use parlour_core::{memory, message};

use crate::decks::{Catalogue, Pack, Part, PartError};
use crate::schedule::Learner;
use crate::{Answers, StoreError};

/// A deck, the part of it that is in hand, and what a learner knows of it.
#[derive(Clone)]
pub struct Study {
    /// Who is learning.
    pub learner: Learner,
    /// The whole deck.
    pub pack: Arc<Pack>,
    /// What a game of the part is called.
    pub name: String,
    /// The places of the part's pairs.
    pub places: Vec<usize>,
    /// Of the whole deck.
    pub knowledge: Knowledge,
}

impl Study {
    /// The whole of a deck, as a `learner` knows it.
    pub fn of(
        pack: Arc<Pack>,
        answers: &dyn Answers,
        learner: &Learner,
        today: Day,
    ) -> Result<Self, StoreError> {
        Ok(Self::with(pack, learner, &answers.recalls(learner)?, today))
    }

    /// The same for a game that does not go by their progress, which is therefore not read.
    pub fn unread(pack: Arc<Pack>, learner: &Learner) -> Self {
        Self::with(pack, learner, &HashMap::new(), Day(0))
    }

    fn with(
        pack: Arc<Pack>,
        learner: &Learner,
        recalls: &HashMap<QuestionId, Recall>,
        today: Day,
    ) -> Self {
        let ids = pack.question_ids();
        let recalls = ids.iter().map(|ids| ids.map(|id| recalls.get(&id).copied())).collect();
        let (name, places) = (pack.deck().name().into(), (0..ids.len()).collect());
        Self {
            learner: learner.clone(),
            pack,
            name,
            places,
            knowledge: Knowledge { today, ids, recalls },
        }
    }

    /// Each deck that a `learner` has begun, among those that there are to choose from.
    pub fn all(
        decks: &Catalogue,
        answers: &dyn Answers,
        learner: &Learner,
        today: Day,
    ) -> Result<Vec<Self>, StoreError> {
        let recalls = answers.recalls(learner)?;
        let named = answers.learners()?.into_iter().filter(|(other, _)| other == learner);
        let named =
            named.flat_map(|(_, names)| names).filter_map(|name| decks.whole_and_part(&name));
        let mut packs: Vec<Arc<Pack>> = decks.own().cloned().collect();
        for (pack, _) in named {
            if !packs.iter().any(|other| other.is_called(pack.deck().name())) {
                packs.push(pack);
            }
        }
        let studies = packs.into_iter().map(|pack| Self::with(pack, learner, &recalls, today));
        Ok(studies.filter(Self::is_begun).collect())
    }

    /// The same on the same day, with whatever has been answered since.
    pub fn refreshed(self, answers: &dyn Answers) -> Result<Self, StoreError> {
        let fresh = Self::of(self.pack, answers, &self.learner, self.knowledge.today)?;
        Ok(Self { name: self.name, places: self.places, ..fresh })
    }

    /// When there is next something to do, in a sentence.
    pub fn outlook(&self) -> Message {
        const A_YEAR: usize = 366;
        let forecast = self.knowledge.forecast(&self.places, A_YEAR);
        match forecast.into_iter().enumerate().find(|(_, due)| *due > 0) {
            None => message!("outlook-none"),
            Some((0, due)) => message!("outlook-today", due),
            Some((1, due)) => message!("outlook-tomorrow", due),
            Some((days, due)) => message!("outlook-later", due, days),
        }
    }

    /// Only a `part` of the deck.
    pub fn narrowed_to(self, part: &Part) -> Result<Self, PartError> {
        Ok(Self { places: self.pack.places_in(part)?, name: self.pack.name_of(part), ..self })
    }

    /// Leaves out the pairs that a session cannot ask with its sides `shown` in this way, such as
    /// photos that have no name. Returns a sentence that says so, if there are any.
    pub fn leave_out_unaskable(&mut self, shown: Showings) -> Option<Message> {
        let (mut plan, deck) = (Plan::of(Activity::Quiz), self.pack.deck());
        plan.terms.show = shown;
        let (askable, before) = (deck.showing(plan.showings_in(deck)).places, self.places.len());
        self.places.retain(|place| askable.binary_search(place).is_ok());
        let pairs = before - self.places.len();
        (pairs > 0).then(|| message!("learn-left-out", pairs))
    }

    /// Whether any of its pairs has been rated.
    pub fn is_begun(&self) -> bool {
        self.places.iter().any(|&place| self.knowledge.recalls[place] != [None; 2])
    }

    /// How many of its pairs are at each stage.
    pub fn tally(&self) -> Tally {
        self.knowledge.tally(&self.places)
    }

    /// The same for each lesson that has a pair in the part.
    pub fn tallies_by_lesson(&self) -> Vec<(String, Tally)> {
        let lessons = self.pack.deck().lessons().iter().filter_map(|lesson| {
            let mut places = lesson.pairs.clone();
            places.retain(|place| self.places.binary_search(place).is_ok());
            (!places.is_empty()).then(|| (lesson.name.clone(), self.knowledge.tally(&places)))
        });
        lessons.collect()
    }

    /// Today's session.
    pub fn session(&self, agenda: Agenda) -> Plan {
        self.within_part(Plan::session(agenda, self.knowledge.clone()))
    }

    /// An exercise to this `plan`, of the pairs that a `focus` picks if there is one.
    pub fn exercise(&self, plan: Plan, focus: Option<Focus>) -> Result<Plan, Message> {
        let plan = self.within_part(plan);
        let Some(focus) = focus else { return Ok(plan) };
        Ok(plan.practising(self.knowledge.in_focus(focus, &self.places)?))
    }

    /// A game of Memory to this `plan`, of the pairs that a `focus` picks.
    pub fn memory(&self, plan: memory::Plan, focus: Focus) -> Result<memory::Plan, Message> {
        let picked = self.knowledge.in_focus(focus, &self.places)?;
        let places: Vec<usize> = picked.into_iter().map(|(place, _)| place).collect();
        let pairs = self.pack.pairs_as_shown(&places, plan.showings);
        Ok(plan.practising(pairs))
    }

    fn within_part(&self, plan: Plan) -> Plan {
        let (part, name) = (Some(self.places.clone()), Some(self.name.clone()));
        Plan { part, name, learner: self.learner.name().into(), ..plan }
    }
}

/// How many questions are due in some `studies`, and which has the most. One that is in two decks
/// counts once.
pub fn due_among(studies: &[Study]) -> Option<(usize, &Study)> {
    let due_in = |Study { knowledge, places, .. }: &Study| -> Vec<QuestionId> {
        let due = knowledge.due(places, Ask::Both).into_iter();
        due.map(|(place, side)| knowledge.ids[place][side as usize]).collect()
    };
    let due: Vec<_> = studies.iter().map(|study| (due_in(study), study)).collect();
    let all: HashSet<_> = due.iter().flat_map(|(questions, _)| questions).collect();
    let (_, busiest) = due.iter().rev().max_by_key(|(questions, _)| questions.len())?;
    (!all.is_empty()).then_some((all.len(), busiest))
}
