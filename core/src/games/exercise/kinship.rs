//! Finds which of a deck's pairs answer one another's prompts, and which words look alike.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use crate::deck::{Deck, Face, Side};
use crate::marking::{Key, compared, forms, is_within_one_letter, senses, without_accents};

/// The words of a deck, as marking compares them.
pub(super) struct Kinship<'a> {
    pub(super) deck: &'a Deck,
    groups: Vec<usize>,
    /// For each side, the pairs whose label there lists each meaning.
    pairs_meaning: [HashMap<String, Vec<usize>>; 2],
    /// Every form of every label, without accents, with its pair and its side. Only spelling needs them.
    words: Option<Vec<(String, usize, Side)>>,
}

/// The meanings of a face. The label of a picture may be a file's name, which means nothing.
fn meanings(face: &Face) -> Vec<String> {
    let has_meaning = face.main_file().is_none();
    if has_meaning { senses(face.label()).into_iter().map(compared).collect() } else { Vec::new() }
}

impl<'a> Kinship<'a> {
    pub(super) fn of(deck: &'a Deck) -> Self {
        let pairs_meaning = [0, 1].map(|side| {
            let mut pairs_meaning = HashMap::<_, Vec<usize>>::with_capacity(deck.pairs().len());
            for (index, pair) in deck.pairs().iter().enumerate() {
                for meaning in meanings(&pair[side]) {
                    pairs_meaning.entry(meaning).or_default().push(index);
                }
            }
            pairs_meaning
        });
        Self { deck, groups: deck.group_numbers(), pairs_meaning, words: None }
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

    /// What is right when this `side` of a `pair` is shown.
    pub(super) fn rights(&self, pair: usize, side: Side) -> Rights {
        let answers = self.answering(pair, side).into_iter().map(|at| self.face(at, side.other()));
        let forms = answers.flat_map(words_of).collect();
        Rights { group: self.groups[pair], side: side.other(), forms }
    }

    /// Whether the answer of a `pair` is, or could be taken for, one of some `rights`.
    pub(super) fn is_among(&self, pair: usize, rights: &Rights) -> bool {
        self.groups[pair] == rights.group
            || words_of(self.face(pair, rights.side)).iter().any(|word| rights.forms.contains(word))
    }

    /// What marking needs, besides the answer itself, when this `side` of a `pair` is shown.
    pub(super) fn key(&mut self, pair: usize, side: Side) -> Key {
        let answering = self.answering(pair, side);
        let others = answering.iter().filter(|&&other| other != pair);
        let rights = others.map(|&other| self.face(other, side.other()).label().into()).collect();
        let answers = answering.iter().map(|&other| self.face(other, side.other()));
        let right_words: Vec<String> =
            answers.flat_map(words_of).map(|word| without_accents(&word)).collect();

        let deck = self.deck;
        let mut lookalikes = Vec::new();
        for (word, other, its_side) in self.words.get_or_insert_with(|| all_words(deck)) {
            if right_words.iter().any(|right| is_within_one_letter(right, word))
                && answering.binary_search(other).is_err()
            {
                lookalikes.extend(forms(deck.pairs()[*other][*its_side as usize].label()));
            }
        }
        lookalikes.sort_unstable();
        lookalikes.dedup();
        Key { rights, lookalikes }
    }
}

/// The right answers to one prompt.
pub(super) struct Rights {
    group: usize,
    /// The side that they are on.
    side: Side,
    forms: hashbrown::HashSet<String>,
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
