//! Builds the questions and steps of an exercise from a deck.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};

use super::lexicon::Lexicon;
use super::setup::{Question, Step, is_short_enough_to_type};
use super::steps::as_a_choice;
use super::{Setup, Terms, decoys};
use crate::Rng;
use crate::deck::{Face, FaceKind, Media, Pair, ShownDeck, Side};
use crate::learning::{Activity, QuestionId};
use crate::marking::{Key, special_letters};
use crate::words::Message;

/// An exercise whose pictures and sounds have yet to be read.
pub struct Sketch {
    setup: Setup,
    /// The place in the deck of each question's pair, and then of each of its wrong choices.
    places: Vec<Vec<usize>>,
}

impl Sketch {
    /// Each face, with the place in the deck of the pair that it is from. The host puts the same
    /// face in its place once its files have been read.
    pub fn faces(&mut self) -> Vec<(usize, &mut Face)> {
        let mut faces = Vec::new();
        for (question, places) in self.setup.questions.iter_mut().zip(&self.places) {
            faces.extend([(places[0], &mut question.prompt), (places[0], &mut question.answer)]);
            faces.extend(places[1..].iter().copied().zip(&mut question.decoys));
        }
        faces
    }

    /// The opening.
    pub fn into_setup(self) -> Setup {
        self.setup
    }
}

/// A pair's place in the whole deck, and the side of it to show.
type Asked = (usize, Side);

pub(super) struct Sketching<'a> {
    pub(super) rng: &'a mut Rng,
    /// Whether a session leaves pairs that another could ask today.
    pub(super) leaves_more: bool,
    shown: &'a ShownDeck<'a>,
    lexicon: Lexicon<'a>,
    ids: &'a [[QuestionId; 2]],
    unusable: &'a HashSet<usize>,
    /// The indices in the shown deck of the pairs that may be asked, and of them all.
    part: Vec<usize>,
    all: Vec<usize>,
    /// Those of the pairs that are going to be asked, in order.
    expected: Vec<usize>,
    questions: Vec<Question>,
    /// Where each is among the questions.
    indices: HashMap<Asked, usize>,
    places: Vec<Vec<usize>>,
    steps: Vec<Step>,
}

impl<'a> Sketching<'a> {
    pub(super) fn new(
        shown: &'a ShownDeck<'a>,
        ids: &'a [[QuestionId; 2]],
        (part, unusable): (&[usize], &'a HashSet<usize>),
        rng: &'a mut Rng,
    ) -> Self {
        Self {
            rng,
            leaves_more: false,
            shown,
            lexicon: Lexicon::of(&shown.deck),
            ids,
            unusable,
            part: part.iter().filter_map(|place| shown.places.binary_search(place).ok()).collect(),
            all: (0..shown.places.len()).collect(),
            expected: Vec::new(),
            questions: Vec::new(),
            indices: HashMap::new(),
            places: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Notes the `places` of the pairs that are going to be asked.
    pub(super) fn expect(&mut self, places: impl Iterator<Item = usize>) {
        self.expected = places.map(|place| self.pair_at(place)).collect();
        self.expected.sort_unstable();
    }

    /// Where the pair at a `place` of the whole deck is in the shown one.
    fn pair_at(&self, place: usize) -> usize {
        self.shown.places.partition_point(|&other| other < place)
    }

    fn faces_of(&self, (place, side): Asked) -> Pair {
        side.leading(self.shown.deck.pairs()[self.pair_at(place)].clone())
    }

    /// The index of a question, which is added if it is new.
    fn question(&mut self, asked @ (place, ask): Asked) -> usize {
        if let Some(&index) = self.indices.get(&asked) {
            return index;
        }
        let ([prompt, answer], id) = (self.faces_of(asked), self.ids[place][ask as usize]);
        let (decoys, key) = (Vec::new(), Key::default().into());
        self.indices.insert(asked, self.questions.len());
        self.questions.push(Question { id, ask, prompt, answer, decoys, slot: 0, key });
        self.places.push(alloc::vec![place]);
        self.questions.len() - 1
    }

    pub(super) fn add_meeting(&mut self, asked: Asked) {
        let question = self.question(asked);
        self.steps.push(Step::Meet(question));
    }

    /// Adds a step of a quiz or a spelling, and returns whether the pair can be asked in that way.
    pub(super) fn add(&mut self, asked: Asked, activity: Activity) -> bool {
        if activity == Activity::Spell { self.add_spelling(asked) } else { self.add_quiz(asked) }
    }

    /// Adds a step of that `activity` or, failing that, of whichever will do.
    pub(super) fn add_somehow(&mut self, asked: Asked, activity: Activity) {
        let _ = self.add(asked, activity) || self.add_quiz(asked) || self.add_spelling(asked);
    }

    fn add_spelling(&mut self, asked @ (place, side): Asked) -> bool {
        let [prompt, answer] = self.faces_of(asked);
        // A word that names its own picture or sound would only be copied, so it is asked the other way.
        let is_word = |face: &Face| face.kind() == FaceKind::Text;
        if is_word(&prompt) && !is_word(&answer) && prompt.label() == answer.label() {
            return self.add_spelling((place, side.other()));
        }
        if !answer.has_words() || !is_short_enough_to_type(answer.label()) {
            return false;
        }
        let question = self.question(asked);
        self.questions[question].key = self.lexicon.key(self.pair_at(place), side).into();
        self.steps.push(Step::Spell(question));
        true
    }

    fn add_quiz(&mut self, asked @ (place, side): Asked) -> bool {
        let pair = self.pair_at(place);
        let mut rng = Rng::new(self.rng.seed());
        let pools = self.pools_for(asked);
        let is_usable = |other: usize| !self.unusable.contains(&self.shown.places[other]);
        let decoys = decoys::choose(&self.lexicon, (pair, side), &pools, is_usable, &mut rng);
        if decoys.is_empty() {
            return false;
        }
        let index = self.question(asked);
        let question = &mut self.questions[index];
        let face = |&other: &usize| as_a_choice(self.lexicon.face(other, side.other()));
        let mut decoys = decoys;
        self.rng.shuffle(&mut decoys);
        question.decoys = decoys.iter().map(face).collect();
        question.slot = self.rng.below(decoys.len() + 1);
        self.places[index].truncate(1);
        self.places[index].extend(decoys.iter().map(|&other| self.shown.places[other]));
        self.steps.push(Step::Quiz(index));
        true
    }

    /// The pairs to take wrong choices from, the best first.
    fn pools_for(&self, asked @ (place, _): Asked) -> Vec<Cow<'_, [usize]>> {
        let pair = self.pair_at(place);
        let lessons = self.shown.deck.lessons().iter().map(|lesson| &lesson.pairs[..]);
        let mut lessons: Vec<_> =
            lessons.filter(|pairs| pairs.binary_search(&pair).is_ok()).collect();
        // Of lessons that lie inside one another, the smallest has the likest pairs.
        lessons.sort_by_cached_key(|pairs| pairs.len());
        let is_photo = self.faces_of(asked)[1].picture().is_some_and(Media::is_file);
        let mut pools = Vec::new();
        for pool in lessons.into_iter().chain([&self.part[..], &self.all[..]]) {
            // A photo takes a while to read, so those that are to be read anyway come first.
            if is_photo {
                let is_in_pool = |other: &usize| pool.binary_search(other).is_ok();
                pools.push(self.expected.iter().copied().filter(is_in_pool).collect());
            }
            pools.push(pool.into());
        }
        pools
    }

    /// Takes at `most` so many of the `candidates` that can share a board with this `side` on the
    /// left, and leaves the others.
    pub(super) fn board_from(
        &self,
        candidates: &mut Vec<Asked>,
        side: Side,
        most: usize,
    ) -> Vec<Asked> {
        let (mut board, mut rights) = (Vec::new(), Vec::new());
        candidates.retain(|&(place, its_side)| {
            if board.len() == most || its_side != side {
                return true;
            }
            let pair = self.pair_at(place);
            if rights.iter().any(|rights| self.lexicon.is_among(pair, rights)) {
                return true;
            }
            rights.extend(Side::BOTH.map(|side| self.lexicon.rights(pair, side)));
            board.push((place, side));
            false
        });
        board
    }

    pub(super) fn add_board(&mut self, board: &[Asked]) {
        let questions: Vec<usize> = board.iter().map(|&asked| self.question(asked)).collect();
        let mut columns = [questions.clone(), questions];
        for column in &mut columns {
            self.rng.shuffle(column);
        }
        self.steps.push(Step::Match(columns));
    }

    /// Adds boards of at `most` so many pairs for all of some questions. One that is left by itself
    /// is asked in another way.
    pub(super) fn add_boards(&mut self, mut left: Vec<Asked>, most: usize) {
        while let Some(&(_, side)) = left.first() {
            let even_size = left.len().div_ceil(left.len().div_ceil(most));
            match self.board_from(&mut left, side, even_size)[..] {
                [alone] => self.add_somehow(alone, Activity::Quiz),
                ref board => self.add_board(board),
            }
        }
    }

    pub(super) fn shuffle_steps(&mut self) {
        self.rng.shuffle(&mut self.steps);
    }

    /// The pairs at some `places` that are too alike to share a board, in words.
    pub(super) fn clashes_among(&self, places: &[usize]) -> Vec<Message> {
        let pairs: Vec<usize> = places.iter().map(|&place| self.pair_at(place)).collect();
        self.shown.deck.keeping(&pairs).clashes_in_words()
    }

    pub(super) fn finish(self, deck: &str, learner: &str, terms: Terms) -> Sketch {
        let Self { shown, questions, places, steps, leaves_more, .. } = self;
        let is_spelled = steps.iter().any(|step| matches!(step, Step::Spell(_)));
        let letters = [0, 1].map(|side| {
            let labels = shown.deck.pairs().iter().map(|pair| pair[side].label());
            if is_spelled { special_letters(labels) } else { String::new() }
        });
        let (deck, learner) = (deck.into(), learner.into());
        let setup = Setup { deck, learner, terms, letters, questions, steps, leaves_more };
        Sketch { setup, places }
    }
}
