//! Finds which of a deck's pairs answer one another's prompts, and which words look alike.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};

use crate::deck::{Deck, Face, Side};
use crate::marking::{
    Key, compared, forms, is_within_one_letter, items_between_commas, senses, without_accents,
};

/// The words of a deck, as marking compares them.
pub(crate) struct Lexicon<'a> {
    pub(super) deck: &'a Deck,
    groups: Vec<usize>,
    /// For each side, the pairs whose label there lists each meaning.
    pairs_meaning: [HashMap<String, Vec<usize>>; 2],
    /// The same for each part of a meaning, such as `perro` in `(el) perro`.
    pairs_partly_meaning: [HashMap<String, Vec<usize>>; 2],
    /// Every form of every label, without accents, with its pair and its side. Only spelling needs them.
    words: Option<Vec<(String, usize, Side)>>,
}

/// The meanings of a face. The label of a picture may be a file's name, which means nothing.
fn meanings(face: &Face) -> Vec<String> {
    let has_meaning = face.main_file().is_none();
    if has_meaning { senses(face.label()).into_iter().map(compared).collect() } else { Vec::new() }
}

/// What could be given for a face without being one of its [`meanings`]: its label less what is in
/// brackets, or one item of a list.
fn partial_meanings(face: &Face) -> Vec<String> {
    let is_plain = |c: char| c.is_alphanumeric() || c == ' ';
    if face.main_file().is_some() || face.label().chars().all(is_plain) {
        return Vec::new();
    }
    let mut partial = Vec::new();
    for (index, form) in forms(face.label()).iter().enumerate() {
        partial.extend(items_between_commas(form).into_iter().map(compared));
        // The first form is the label itself.
        partial.extend((index > 0).then(|| compared(form)));
    }
    partial
}

/// For each side of a `deck`, the pairs that have each of the `words` of their faces.
fn index_by(words: fn(&Face) -> Vec<String>, deck: &Deck) -> [HashMap<String, Vec<usize>>; 2] {
    [0, 1].map(|side| {
        let mut pairs_with = HashMap::<_, Vec<usize>>::with_capacity(deck.pairs().len());
        for (index, pair) in deck.pairs().iter().enumerate() {
            for word in words(&pair[side]) {
                pairs_with.entry(word).or_default().push(index);
            }
        }
        pairs_with
    })
}

impl<'a> Lexicon<'a> {
    pub(crate) fn of(deck: &'a Deck) -> Self {
        Self {
            deck,
            groups: deck.group_numbers(),
            pairs_meaning: index_by(meanings, deck),
            pairs_partly_meaning: index_by(partial_meanings, deck),
            words: None,
        }
    }

    pub(super) fn face(&self, pair: usize, side: Side) -> &'a Face {
        &self.deck.pairs()[pair][side as usize]
    }

    /// The pairs whose other side is a right answer when this `side` of a `pair` is shown.
    fn answering(&self, pair: usize, side: Side) -> Vec<usize> {
        let (shown, mut pairs) = (self.face(pair, side), vec![pair]);
        for meaning in meanings(shown) {
            pairs.extend(self.pairs_meaning[side as usize].get(&meaning).into_iter().flatten());
        }
        if let Some(file) = shown.main_file() {
            let is_same =
                |other: &Face| other.main_file() == Some(file) && other.crop() == shown.crop();
            pairs.extend((0..self.groups.len()).filter(|&other| is_same(self.face(other, side))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// The pairs whose prompt is part of this one's, or has it as a part. Two prompts that only share
    /// a part, such as `bank (river)` and `bank (money)`, were written so as to differ.
    fn overlapping(&self, pair: usize, side: Side) -> Vec<usize> {
        let (shown, mut pairs) = (self.face(pair, side), Vec::new());
        for meaning in meanings(shown) {
            pairs.extend(
                self.pairs_partly_meaning[side as usize].get(&meaning).into_iter().flatten(),
            );
        }
        for part in partial_meanings(shown) {
            pairs.extend(self.pairs_meaning[side as usize].get(&part).into_iter().flatten());
        }
        pairs
    }

    /// What is right, or could be argued to be, when this `side` of a `pair` is shown.
    pub(super) fn rights(&self, pair: usize, side: Side) -> Rights {
        let pairs = [self.answering(pair, side), self.overlapping(pair, side)].concat();
        let answers = || pairs.iter().map(|&at| self.face(at, side.other()));
        Rights {
            group: self.groups[pair],
            side: side.other(),
            forms: answers().flat_map(words_of).collect(),
            parts: answers().flat_map(partial_meanings).collect(),
        }
    }

    /// Whether the answer of a `pair` is, or could be taken for, one of some `rights`.
    pub(super) fn is_among(&self, pair: usize, rights: &Rights) -> bool {
        let answer = self.face(pair, rights.side);
        let is_right = |word: &String| rights.forms.contains(word);
        self.groups[pair] == rights.group
            || words_of(answer).iter().any(|word| is_right(word) || rights.parts.contains(word))
            || partial_meanings(answer).iter().any(is_right)
    }

    /// The answers that are right besides a `pair`'s own, when this `side` of it is shown.
    pub(crate) fn other_answers(&self, pair: usize, side: Side) -> Vec<String> {
        let others = self.answering(pair, side).into_iter().filter(|&other| other != pair);
        others.map(|other| self.face(other, side.other()).label().into()).collect()
    }

    /// What marking needs, besides the answer itself, when this `side` of a `pair` is shown.
    pub(super) fn key(&mut self, pair: usize, side: Side) -> Key {
        /// Each is set against the whole deck, and a prompt such as `der` may have thousands.
        const MOST_COMPARED: usize = 50;
        let answering = self.answering(pair, side);
        let others = || answering.iter().copied().filter(|&other| other != pair);
        let rights = self.other_answers(pair, side);
        let answers = [pair].into_iter().chain(others()).map(|at| self.face(at, side.other()));
        let right_words = answers.flat_map(words_of).take(MOST_COMPARED);
        let right_words: Vec<String> = right_words.map(|word| without_accents(&word)).collect();

        let deck = self.deck;
        let mut lookalikes = Vec::new();
        for (word, other, its_side) in self.words.get_or_insert_with(|| all_words(deck)) {
            if !right_words.iter().any(|right| is_within_one_letter(right, word)) {
                continue;
            }
            // Copying the prompt `problem` is no slip for `problema`, but `hotel` only lacks an accent.
            let is_own = answering.binary_search(other).is_ok()
                && (*its_side != side || right_words.contains(word));
            if !is_own {
                lookalikes.extend(forms(deck.pairs()[*other][*its_side as usize].label()));
            }
        }
        lookalikes.sort_unstable();
        lookalikes.dedup();
        Key { rights, lookalikes }
    }
}

/// The other pairs of a `deck` that have a right answer to a pair at one of these `places`, which
/// are in order.
pub(crate) fn also_answering(deck: &Deck, places: &[usize]) -> Vec<usize> {
    let (lexicon, mut others) = (Lexicon::of(deck), Vec::new());
    for &place in places {
        others.extend(Side::BOTH.into_iter().flat_map(|side| lexicon.answering(place, side)));
    }
    others.retain(|other| places.binary_search(other).is_err());
    others.sort_unstable();
    others.dedup();
    others
}

/// The right answers to one prompt.
pub(super) struct Rights {
    group: usize,
    /// The side that they are on.
    side: Side,
    forms: HashSet<String>,
    /// Their [`partial_meanings`].
    parts: HashSet<String>,
}

/// Each way to type a face, as marking compares them.
fn words_of(face: &Face) -> Vec<String> {
    if face.main_file().is_some() && !face.has_words() {
        return Vec::new();
    }
    forms(face.label()).iter().map(|form| compared(form)).collect()
}

fn all_words(deck: &Deck) -> Vec<(String, usize, Side)> {
    let mut words = Vec::with_capacity(2 * deck.pairs().len());
    for (index, pair) in deck.pairs().iter().enumerate() {
        for (side, face) in Side::BOTH.into_iter().zip(pair) {
            words.extend(words_of(face).iter().map(|word| (without_accents(word), index, side)));
        }
    }
    words
}
