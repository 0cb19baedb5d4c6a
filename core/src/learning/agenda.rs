//! Chooses the questions of today's session.

use alloc::vec::Vec;

use hashbrown::HashSet;

use super::{Activity, Ask, Knowledge, Recall, Stage};
use crate::deck::Side;

/// How many new pairs a day has, unless the learner says otherwise.
pub const NEW_A_DAY: usize = 8;

/// The seconds that a session is to take.
const SESSION: usize = 600;

/// What a learner wants of a session.
#[derive(Clone, Copy, Debug)]
pub struct Agenda {
    /// The directions in which new pairs are begun.
    pub ask_new: Ask,
    /// The directions in which pairs that are due are asked.
    pub ask_due: Ask,
    /// The one way to ask. With none, it goes by how well each pair is known.
    pub activity: Option<Activity>,
    /// How many new pairs today is to have. With none it has a few, as far as there is time.
    pub new: Option<usize>,
}

/// One question of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// The place of its pair in the deck.
    pub place: usize,
    /// The side that is shown.
    pub side: Side,
    /// How well it is known.
    pub stage: Stage,
}

impl Agenda {
    /// How a question at this `stage` is asked.
    pub fn activity_for(&self, stage: Stage) -> Activity {
        self.activity.unwrap_or(if stage == Stage::Known {
            Activity::Spell
        } else {
            Activity::Quiz
        })
    }

    /// What a question is taken to cost, with its share of the misses that come back.
    pub fn seconds_for(&self, stage: Stage) -> usize {
        const TO_MEET: usize = 20;
        let to_answer = if self.activity_for(stage) == Activity::Spell { 15 } else { 10 };
        to_answer + if stage == Stage::New { TO_MEET } else { 0 }
    }

    /// Today's questions from the pairs at some `places`: those that are due, as far as they fit in
    /// ten minutes, and then new ones in the deck's order.
    pub fn items(&self, knowledge: &Knowledge, places: &[usize]) -> Vec<Item> {
        let (mut items, mut seconds_left) = (Vec::new(), SESSION);
        for (place, side) in knowledge.due(places, self.ask_due) {
            let stage = knowledge.recall(place, side).map_or(Stage::New, Recall::stage);
            let Some(left) = seconds_left.checked_sub(self.seconds_for(stage)) else { break };
            items.push(Item { place, side, stage });
            seconds_left = left;
        }
        let left_today =
            self.new.unwrap_or(NEW_A_DAY).saturating_sub(begun_today(knowledge, places));
        let time_for = seconds_left / self.seconds_for(Stage::New);
        let wanted = if self.new.is_some() { left_today } else { left_today.min(time_for) };
        let new = self.new_items(knowledge, places, &items).take(wanted).collect::<Vec<_>>();
        items.extend(new);
        items
    }

    /// Whether anything could be asked today besides these `items`.
    pub fn has_more_than(&self, items: &[Item], knowledge: &Knowledge, places: &[usize]) -> bool {
        let due = items.iter().filter(|item| item.stage != Stage::New).count();
        knowledge.due(places, self.ask_due).len() > due
            || self.new_items(knowledge, places, items).next().is_some()
    }

    /// This agenda with a few more new pairs than today has had.
    #[must_use]
    pub fn with_more(self, knowledge: &Knowledge, places: &[usize]) -> Self {
        Self { new: Some(begun_today(knowledge, places) + NEW_A_DAY), ..self }
    }

    fn new_items<'a>(
        &self,
        knowledge: &'a Knowledge,
        places: &'a [usize],
        planned: &[Item],
    ) -> impl Iterator<Item = Item> + use<'a> {
        let sides = self.ask_new.sides();
        // A pair goes by its first question, since two rows may be the same but for their case.
        let mut taken: HashSet<_> =
            planned.iter().map(|item| knowledge.ids[item.place][0]).collect();
        places.iter().filter_map(move |&place| {
            let side = *sides.iter().find(|&&side| knowledge.recall(place, side).is_none())?;
            let [forwards, backwards] = knowledge.ids[place];
            let is_free = !knowledge.is_done_for_today(place)
                && !taken.contains(&backwards)
                && taken.insert(forwards);
            is_free.then_some(Item { place, side, stage: Stage::New })
        })
    }
}

fn begun_today(knowledge: &Knowledge, places: &[usize]) -> usize {
    let rated = knowledge.rated(places, Ask::Both);
    rated.iter().filter(|(.., recall)| recall.first == knowledge.today).count()
}
