//! The pairs that a class is to play with, and the deals that come of them.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::{Assignment, ClassGame};
use crate::Rng;
use crate::deck::{Deck, Face, Media, Pair, Showings, Side};
use crate::exercise::{self, Outcome, Terms};
use crate::learning::{Activity, QuestionId};
use crate::marking::{Accents, compared, without_accents};
use crate::memory::{self, Layout};
use crate::words::Message;

/// Some pairs of a deck, with all that it takes to deal from them when the deck is not at hand.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stock {
    /// The name of the deck.
    pub deck: String,
    /// The pairs that may be dealt.
    pub pairs: Vec<Pair>,
    /// Other pairs of the deck, which are never dealt but whose words are right answers too.
    pub synonyms: Vec<Pair>,
    /// What holds for every round.
    pub terms: StockTerms,
}

/// How the pairs of a [`Stock`] are shown and marked.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct StockTerms {
    /// What the two sides show.
    pub show: Showings,
    /// How typed answers are marked.
    pub accents: Accents,
    /// Whether Memory has the two sides of the pairs apart.
    pub halves: bool,
}

/// The opening of one round, before it is shuffled for each board.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deal {
    /// That of Memory, alone or shared.
    Memory(memory::Setup<Face>),
    /// That of a match, a quiz or a spelling test.
    Exercise(exercise::Setup),
}

impl Deal {
    /// The characters of the longest label that lies face down, for a page to size its tiles by.
    pub fn longest_hidden_label(&self) -> usize {
        match self {
            Self::Memory(setup) => setup.longest_label(),
            Self::Exercise(_) => 0,
        }
    }
}

impl Stock {
    /// How many pairs a stock may have.
    pub const MOST_PAIRS: usize = 200;
    /// A board of more pairs than this is no use on a phone.
    pub const MOST_ON_A_BOARD: usize = 30;
    const MOST_SYNONYMS: usize = 2000;

    /// The pairs of a `deck` that answer the same prompts as those at some `places`, without their files.
    pub fn synonyms_in(deck: &Deck, places: &[usize]) -> Vec<Pair> {
        let built_in = |media: Option<&Media>| media.filter(|media| !media.is_file()).cloned();
        let without_files = |face: &Face| {
            face.clone().with_picture(built_in(face.picture())).with_sound(built_in(face.sound()))
        };
        let others = exercise::also_answering(deck, places).into_iter().take(Self::MOST_SYNONYMS);
        others.map(|place| deck.pairs()[place].each_ref().map(without_files)).collect()
    }

    fn most_for(&self, game: ClassGame) -> usize {
        let most = if game.has_questions() { Self::MOST_PAIRS } else { Self::MOST_ON_A_BOARD };
        self.pairs.len().min(most)
    }

    /// How many pairs an `assignment` comes to.
    pub fn size_of(&self, assignment: Assignment) -> usize {
        let wanted = assignment.pairs.unwrap_or(assignment.game.usual_size());
        wanted.max(assignment.game.fewest_pairs()).min(self.most_for(assignment.game))
    }

    /// A few sizes to offer for an `assignment`, its own among them, from the smallest.
    pub fn sizes_for(&self, assignment: Assignment) -> Vec<usize> {
        let (usual, most) = (assignment.game.usual_size(), self.most_for(assignment.game));
        let mut sizes = Vec::from([usual / 2, usual, 2 * usual, most, self.size_of(assignment)]);
        sizes.retain(|&size| size <= most);
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    /// Deals an `assignment` from any of the pairs.
    pub fn deal(&self, assignment: Assignment, rng: &mut Rng) -> Result<Deal, Message> {
        let size = self.size_of(assignment);
        if assignment.game.activity().is_some() {
            let mut places: Vec<usize> = (0..self.pairs.len()).collect();
            rng.shuffle(&mut places);
            let chosen =
                places.into_iter().zip(assignment.ask.sides().iter().copied().cycle()).collect();
            return self.deal_exercise(assignment.game, chosen, size, rng);
        }
        let plan = memory::Plan { layout: Layout::of_pairs(size).ok(), ..self.memory_plan() };
        Ok(Deal::Memory(plan.deal_spoken(&Deck::new(&self.deck, self.pairs.clone()), rng)?))
    }

    pub(super) fn memory_plan(&self) -> memory::Plan {
        let (is_in_halves, showings) = (self.terms.halves, self.terms.show);
        memory::Plan { may_shrink: true, is_in_halves, showings, ..memory::Plan::default() }
    }

    /// Deals a `game` of the first `size` of some `chosen` pairs, each a place and the side to show. Memory
    /// asks nothing, so if that is the `game`, a quiz is dealt.
    pub fn deal_exercise(
        &self,
        game: ClassGame,
        chosen: Vec<(usize, Side)>,
        size: usize,
        rng: &mut Rng,
    ) -> Result<Deal, Message> {
        let mut plan =
            exercise::Plan::of(game.activity().unwrap_or(Activity::Quiz)).practising(chosen);
        let StockTerms { show, accents, .. } = self.terms;
        (plan.terms, plan.size) = (Terms { accents, show, ..plan.terms }, Some(size));

        let deck = Deck::new(&self.deck, [&self.pairs[..], &self.synonyms].concat());
        // A question is named after its pair's place, which is all that `place_of` needs.
        let ids: Vec<_> = (0..deck.pairs().len() as u64).map(|at| [QuestionId(at); 2]).collect();
        let synonyms: HashSet<usize> = (self.pairs.len()..deck.pairs().len()).collect();
        let shown = deck.showing(plan.showings_in(&deck));
        Ok(Deal::Exercise(plan.sketch(&shown, &ids, &synonyms, rng)?.into_setup()))
    }

    /// The place in a stock of the pair that an `outcome` of one of its deals is about.
    pub fn place_of(outcome: &Outcome) -> usize {
        usize::try_from(outcome.id.0).unwrap_or(usize::MAX)
    }

    /// The labels that have a word of their partner's in them. On a picture or a sound, such a label
    /// would give the answer away.
    pub fn telling_labels(&self) -> impl Iterator<Item = &str> {
        let is_telling = |pair: &&Pair| {
            Side::BOTH.into_iter().any(|side| {
                let [own, other] = side.leading(pair.each_ref().map(Face::label));
                has_a_word_of(own, other)
            })
        };
        self.pairs.iter().filter(is_telling).flatten().map(Face::label)
    }
}

/// Whether a `label` has all of an `other` in it, or one of its longer words.
fn has_a_word_of(label: &str, other: &str) -> bool {
    const SHORTEST_WORD: usize = 3;
    let plain = |text: &str| without_accents(&compared(text));
    let words = other.split(|c: char| !c.is_alphabetic());
    let label = plain(label);
    label.contains(&plain(other))
        || words
            .filter(|word| word.chars().count() >= SHORTEST_WORD)
            .any(|word| label.contains(&plain(word)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::{Challenge, Event, Exercise};
    use crate::marking::Mark;
    use crate::{Game, Seed};

    fn pairs(labels: &[[&str; 2]]) -> Vec<Pair> {
        labels.iter().map(|pair| pair.map(Face::text)).collect()
    }

    fn stock(pairs: Vec<Pair>, synonyms: Vec<Pair>) -> Stock {
        Stock { deck: "words".into(), pairs, synonyms, terms: StockTerms::default() }
    }

    #[test]
    fn a_synonym_from_another_lesson_is_right_and_is_never_asked() {
        let deck = Deck::new("", pairs(&[["car", "Auto"], ["dog", "Hund"], ["car", "Wagen"]]));
        let stock = stock(deck.pairs()[..1].to_vec(), Stock::synonyms_in(&deck, &[0]));
        assert_eq!(stock.synonyms, deck.pairs()[2..]);

        let assignment = Assignment { game: ClassGame::Spell, ..Assignment::default() };
        let Ok(Deal::Exercise(setup)) = stock.deal(assignment, &mut Rng::new(Seed(1))) else {
            panic!("it is an exercise")
        };
        let (mut game, mut events) = (Exercise::start(&setup).unwrap(), Vec::new());
        game.apply("answer Wagen".parse().unwrap(), &mut events).unwrap();
        assert!(matches!(events[0], Event::Answered { mark: Mark::Right, .. }));
        assert_eq!((game.view().total, Stock::place_of(&game.view().outcomes[0])), (1, 0));
    }

    #[test]
    fn comparing_two_shuffles_of_a_question_does_not_single_its_answer_out() {
        let stock = stock(pairs(&[["a", "A"], ["b", "B"], ["c", "C"], ["d", "D"]]), Vec::new());
        let assignment =
            Assignment { game: ClassGame::Quiz, pairs: Some(1), ..Assignment::default() };
        let mut rng = Rng::new(Seed(1));
        let Ok(Deal::Exercise(setup)) = stock.deal(assignment, &mut rng) else { panic!() };
        let mut orders = HashSet::new();
        for _ in 0..500 {
            let game = Exercise::start(&setup.in_another_order(&mut rng)).unwrap();
            let Challenge::Quiz { choices, .. } = &game.view().challenge else { panic!() };
            orders.insert(choices.clone());
        }
        assert_eq!(orders.len(), 24);
    }

    #[test]
    fn a_label_tells_if_it_shares_a_word_with_its_partner() {
        let all = [["perro_1", "el perro"], ["dog", "der Hund"], ["ARBOL", "árbol"], ["犬", "犬"]];
        let stock = stock(pairs(&all), Vec::new());
        let telling: Vec<_> = stock.telling_labels().step_by(2).collect();
        assert_eq!(telling, ["perro_1", "ARBOL", "犬"]);
    }
}
