//! What one learner knows of one deck.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::{Ask, Day, QuestionId, Recall, Stage};
use crate::deck::Side;
use crate::message;
use crate::words::{Choice, Message, Worded};

/// The two questions of each pair of a deck, as they stand on one day. Its methods take the places
/// of the pairs to look at, so that they serve for a lesson too.
#[derive(Clone)]
pub struct Knowledge {
    /// The day.
    pub today: Day,
    /// By pair, and then by the side that is shown.
    pub ids: Vec<[QuestionId; 2]>,
    /// In the same order. A question that has never been rated has none.
    pub recalls: Vec<[Option<Recall>; 2]>,
}

/// How many pairs are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Those that have never been rated.
    pub new: usize,
    /// Those that would not yet be remembered for a week.
    pub learning: usize,
    /// Those that would.
    pub known: usize,
    /// Those of the last two sorts that are to be asked today.
    pub due: usize,
}

impl Worded for Tally {
    fn message(&self) -> Message {
        let Self { new, learning, known, .. } = self;
        message!("tally", new, learning, known)
    }
}

/// Some of a deck's pairs, picked by how they have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    /// Those that have been missed, the hardest first.
    Hardest,
    /// Those that are due, the most urgent first.
    Due,
}

impl Choice for Focus {
    const ALL: &'static [Self] = &[Self::Hardest, Self::Due];

    fn name(self) -> &'static str {
        match self {
            Self::Hardest => "hardest",
            Self::Due => "due",
        }
    }
}

impl Knowledge {
    /// That of the question that shows one `side` of the pair at a `place`.
    pub fn recall(&self, place: usize, side: Side) -> Option<Recall> {
        self.recalls[place][side as usize]
    }

    /// Each question of these pairs that has been rated, once. Twins are one question either way.
    pub fn rated(&self, places: &[usize], ask: Ask) -> Vec<(usize, Side, Recall)> {
        let (mut rated, mut seen) = (Vec::new(), HashSet::new());
        for &place in places {
            for &side in ask.sides() {
                if let Some(recall) = self.recall(place, side)
                    && seen.insert(self.ids[place][side as usize])
                {
                    rated.push((place, side, recall));
                }
            }
        }
        rated
    }

    /// A pair is known once it is known in every direction that has been begun.
    pub fn stage(&self, place: usize) -> Stage {
        self.recalls[place].into_iter().flatten().map(Recall::stage).min().unwrap_or(Stage::New)
    }

    /// Whether the pair has been rated today. Its other direction would be given away by that.
    pub(super) fn is_done_for_today(&self, place: usize) -> bool {
        self.recalls[place].iter().flatten().any(|recall| recall.last >= self.today)
    }

    /// The questions to ask today, the most urgent first, and at most one of each pair.
    pub fn due(&self, places: &[usize], ask: Ask) -> Vec<(usize, Side)> {
        let mut due = self.rated(places, ask);
        due.retain(|&(place, _, recall)| {
            recall.due <= self.today && !self.is_done_for_today(place)
        });
        due.sort_by(|a, b| b.2.urgency(self.today).total_cmp(&a.2.urgency(self.today)));
        one_of_each_pair(due)
    }

    /// The questions that have been missed, the hardest first, and at most one of each pair.
    pub fn hardest(&self, places: &[usize], ask: Ask) -> Vec<(usize, Side)> {
        let mut missed = self.rated(places, ask);
        missed.retain(|(_, _, recall)| recall.misses > 0);
        missed.sort_by(|a, b| b.2.difficulty.total_cmp(&a.2.difficulty));
        one_of_each_pair(missed)
    }

    /// The questions that a `focus` picks, or why it picks none.
    pub fn in_focus(&self, focus: Focus, places: &[usize]) -> Result<Vec<(usize, Side)>, Message> {
        let (picked, why_none) = match focus {
            Focus::Hardest => (self.hardest(places, Ask::Both), message!("focus-none-hard")),
            Focus::Due => (self.due(places, Ask::Both), message!("focus-none-due")),
        };
        if picked.is_empty() { Err(why_none) } else { Ok(picked) }
    }

    /// How many of these pairs are at each stage.
    pub fn tally(&self, places: &[usize]) -> Tally {
        let at = |stage| places.iter().filter(|&&place| self.stage(place) == stage).count();
        let due = self.due(places, Ask::Both).len();
        Tally { new: at(Stage::New), learning: at(Stage::Learning), known: at(Stage::Known), due }
    }

    /// How many questions fall due on each of so many `days`, starting with today.
    pub fn forecast(&self, places: &[usize], days: usize) -> Vec<usize> {
        let due_today: HashSet<_> = self.due(places, Ask::Both).into_iter().collect();
        let mut counts = vec![0; days];
        for (place, side, recall) in self.rated(places, Ask::Both) {
            // A question that has to wait for its other direction comes tomorrow.
            let earliest = i32::from(!due_today.contains(&(place, side)));
            let day = recall.due.since(self.today).max(earliest).unsigned_abs();
            if let Some(count) = counts.get_mut(day as usize) {
                *count += 1;
            }
        }
        counts
    }
}

fn one_of_each_pair(questions: Vec<(usize, Side, Recall)>) -> Vec<(usize, Side)> {
    let mut seen = HashSet::new();
    let firsts = questions.into_iter().filter(|(place, ..)| seen.insert(*place));
    firsts.map(|(place, side, _)| (place, side)).collect()
}
