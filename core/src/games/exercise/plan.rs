//! What the player chooses before a deal, and which steps that makes.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashSet;

use super::sketch::Sketching;
use super::{MATCH_PAIRS, MOST_QUESTIONS, Setup, Sketch, Terms};
use crate::deck::{Deck, DeckTooSmall, Pair, Showing, Showings, ShownDeck, Side, name_in_words};
use crate::learning::{Activity, Agenda, Item, Knowledge, QuestionId, Stage};
use crate::words::Message;
use crate::{Rng, gentle, message};

/// An exercise, to be dealt from a deck.
#[derive(Clone)]
pub struct Plan {
    /// How it is played.
    pub terms: Terms,
    /// How many pairs or questions it has. `None` is the usual number, or as near as the deck allows.
    pub size: Option<usize>,
    /// Which they are.
    pub selection: Selection,
    /// The places in the deck of the pairs that may be asked, in order. `None` is all of them. The
    /// others can still be right answers, or wrong choices.
    pub part: Option<Vec<usize>>,
    /// What to call the deck, if not by its own name.
    pub name: Option<String>,
    /// The name of the learner, which is empty for the default one.
    pub learner: String,
}

/// Which pairs an exercise asks.
#[derive(Clone)]
pub enum Selection {
    /// Any.
    Random,
    /// The first of these, each of which is a place in the deck and the side to show.
    Chosen(Vec<(usize, Side)>),
    /// Those of today's session.
    Session(Agenda, Knowledge),
}

impl Plan {
    pub(crate) const USUAL_PAIRS: usize = 6;
    pub(crate) const USUAL_QUESTIONS: usize = 10;
    /// New pairs are met so many at a time, and then matched.
    const MET_TOGETHER: usize = 4;

    /// The usual game of an `activity`.
    pub fn of(activity: Activity) -> Self {
        let terms = Terms { activity: Some(activity), ..Terms::default() };
        let (selection, learner) = (Selection::Random, String::new());
        Self { terms, size: None, selection, part: None, name: None, learner }
    }

    /// Today's session for somebody with this `knowledge` of the deck.
    pub fn session(agenda: Agenda, knowledge: Knowledge) -> Self {
        let terms = Terms { ask: agenda.ask_new, ..Terms::default() };
        Self { terms, selection: Selection::Session(agenda, knowledge), ..Self::of(Activity::Quiz) }
    }

    /// This plan as a gentle match of at most so many `pairs`.
    #[must_use]
    pub fn gentle(self, pairs: usize) -> Self {
        let terms = Terms { gentle: true, stopwatch: false, ..self.terms };
        Self { terms, size: Some(pairs), ..self }
    }

    /// This plan with only some `chosen` questions, which makes it practice.
    #[must_use]
    pub fn practising(self, mut chosen: Vec<(usize, Side)>) -> Self {
        // A board has all its prompts on one side, so pairs that were chosen the other way are turned.
        if let (Some(Activity::Match), Some(&(_, first))) = (self.terms.activity, chosen.first()) {
            for (_, side) in &mut chosen {
                *side = first;
            }
        }
        let terms = Terms { practice: true, ..self.terms };
        Self { terms, selection: Selection::Chosen(chosen), ..self }
    }

    /// What the sides of a `deck` show. Twin pictures would make no question, so unless the player
    /// has chosen otherwise they are asked as a picture against its name.
    pub fn showings_in(&self, deck: &Deck) -> Showings {
        let is_twins = |[first, second]: &Pair| {
            first.kind().is_picture() && first.essence() == second.essence()
        };
        let named = deck.pairs().iter().filter(|[first, _]| first.has_words()).count();
        let is_by_name = self.terms.show == [None; 2]
            && self.terms.activity != Some(Activity::Match)
            && deck.pairs().iter().all(is_twins)
            && named >= 2;
        if is_by_name { [Some(Showing::Picture), Some(Showing::Word)] } else { self.terms.show }
    }

    /// The whole deal, for a `deck` whose files need no reading and whose answers are not kept.
    pub fn deal(&self, deck: &Deck, rng: &mut Rng) -> Result<Setup, Message> {
        let ids = alloc::vec![[QuestionId::default(); 2]; deck.pairs().len()];
        Ok(self
            .sketch(&deck.showing(self.showings_in(deck)), &ids, &HashSet::new(), rng)?
            .into_setup())
    }

    /// The deal, short of reading its files. `ids` and `unusable` go by places in the whole deck.
    pub fn sketch(
        &self,
        shown: &ShownDeck<'_>,
        ids: &[[QuestionId; 2]],
        unusable: &HashSet<usize>,
        rng: &mut Rng,
    ) -> Result<Sketch, Message> {
        let mut places = self.part.clone().unwrap_or_else(|| shown.places.clone());
        places
            .retain(|place| shown.places.binary_search(place).is_ok() && !unusable.contains(place));
        let name = self.name.as_deref().unwrap_or(shown.deck.name());
        let mut sketching = Sketching::new(shown, ids, (&places, unusable), rng);
        match (&self.selection, self.terms.activity) {
            (Selection::Session(agenda, knowledge), _) => {
                let mut items = agenda.items(knowledge, &places);
                items.truncate(MOST_QUESTIONS);
                sketching.leaves_more = agenda.has_more_than(&items, knowledge, &places);
                Self::add_session(&mut sketching, agenda, &items);
            }
            (_, Some(Activity::Match)) => self.add_match(&mut sketching, &places, name)?,
            (_, activity) => {
                self.add_questions(
                    &mut sketching,
                    &places,
                    activity.unwrap_or(Activity::Quiz),
                    name,
                )?;
            }
        }
        Ok(sketching.finish(name, &self.learner, self.terms))
    }

    /// The pairs that may be asked, each with the side to show, in the order to try them in.
    fn candidates(&self, places: &[usize], rng: &mut Rng) -> Vec<(usize, Side)> {
        if let Selection::Chosen(chosen) = &self.selection {
            let is_there = |(place, _): &(usize, Side)| places.binary_search(place).is_ok();
            return chosen.iter().copied().filter(is_there).collect();
        }
        let mut places = places.to_vec();
        rng.shuffle(&mut places);
        places.into_iter().zip(self.terms.ask.sides().iter().copied().cycle()).collect()
    }

    fn add_match(
        &self,
        sketching: &mut Sketching<'_>,
        places: &[usize],
        name: &str,
    ) -> Result<(), Message> {
        let usual = if self.terms.gentle { gentle::FIRST_SIZE } else { Self::USUAL_PAIRS };
        let (wanted, fewest) = (self.size.unwrap_or(usual), *MATCH_PAIRS.start());
        let mut candidates = self.candidates(places, sketching.rng);
        // A board has all its prompts on one side.
        let side = candidates.first().map_or(Side::First, |(_, side)| *side);
        let mut board = sketching.board_from(&mut candidates, side, wanted);
        if board.len() < fewest {
            // One pair that is due or hard needs another beside it.
            let others = places.iter().map(|&place| (place, side));
            let mut filled = board.iter().copied().chain(others).collect();
            board = sketching.board_from(&mut filled, side, fewest);
        }
        let is_exact = self.size.is_some() && !self.terms.gentle && !self.terms.practice;
        let needed = if is_exact { wanted } else { fewest };
        if board.len() < needed {
            let clashes = sketching.clashes_among(places);
            let capacity = board.len();
            return Err(
                DeckTooSmall { deck: name.into(), capacity, wanted: needed, clashes }.into()
            );
        }
        sketching.add_board(&board);
        Ok(())
    }

    fn add_questions(
        &self,
        sketching: &mut Sketching<'_>,
        places: &[usize],
        activity: Activity,
        name: &str,
    ) -> Result<(), Message> {
        /// A deck that cannot be asked in this way is given up on after so many more tries.
        const PATIENCE: usize = 200;
        let wanted = self.size.unwrap_or(Self::USUAL_QUESTIONS).min(MOST_QUESTIONS);
        let (candidates, mut added) = (self.candidates(places, sketching.rng), 0);
        sketching.expect(candidates.iter().take(wanted).map(|(place, _)| *place));
        for question in candidates.into_iter().take(wanted + PATIENCE) {
            if added < wanted && sketching.add(question, activity) {
                added += 1;
            }
        }
        sketching.shuffle_steps();
        match activity {
            _ if added > 0 => Ok(()),
            Activity::Spell => Err(message!("exercise-no-words", deck = name_in_words(name))),
            _ => Err(message!("exercise-no-choices", deck = name_in_words(name))),
        }
    }

    fn add_session(sketching: &mut Sketching<'_>, agenda: &Agenda, items: &[Item]) {
        let question = |item: &Item| (item.place, item.side);
        let (new, due): (Vec<Item>, Vec<Item>) =
            items.iter().partition(|item| item.stage == Stage::New);
        sketching.expect(items.iter().map(|item| item.place));
        let is_all_matched = agenda.activity == Some(Activity::Match);
        if is_all_matched {
            sketching.add_boards(due.iter().map(question).collect(), Self::USUAL_PAIRS);
        } else {
            for item in &due {
                sketching.add_somehow(question(item), agenda.activity_for(item.stage));
            }
        }
        // Batches are of even size, so that the last is not one pair alone.
        let batches = new.len().div_ceil(Self::MET_TOGETHER).max(1);
        for batch in new.chunks(new.len().div_ceil(batches).max(1)) {
            let mut batch: Vec<_> = batch.iter().map(question).collect();
            for &question in &batch {
                sketching.add_meeting(question);
            }
            if is_all_matched {
                sketching.add_boards(batch, Self::MET_TOGETHER);
                continue;
            }
            if agenda.activity.is_none() {
                let board = sketching.board_from(&mut batch.clone(), batch[0].1, batch.len());
                // Of two pairs, one is forced and the other is a toss of a coin.
                if board.len() > 2 {
                    sketching.add_board(&board);
                }
            }
            sketching.rng.shuffle(&mut batch);
            for question in batch {
                sketching.add_somehow(question, agenda.activity_for(Stage::New));
            }
        }
    }
}
