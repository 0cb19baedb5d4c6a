//! What Memory tiles show: faces, the pairs that they form, and decks of pairs.

mod built_in;
mod face;
mod groups;
mod media;
mod namesakes;
mod too_small;

use alloc::string::String;
use alloc::vec::Vec;

pub use built_in::BuiltIn;
pub use face::{Face, Rgb};
pub use media::{ContentHash, Media, ParseMediaError};
pub use too_small::DeckTooSmall;

use crate::Rng;
use crate::words::{Choice, UnknownChoice, list};

/// Two faces that belong together. They may be the same, or a question and its answer.
pub type Pair = [Face; 2];

/// A named supply of pairs to deal boards from.
#[derive(Clone, Debug)]
pub struct Deck {
    name: String,
    pairs: Vec<Pair>,
    /// Indices into `pairs`. A board takes at most one pair from each group.
    groups: Vec<Vec<usize>>,
    selection: Selection,
}

/// Which of a deck's pairs a board gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Selection {
    Random,
    FromTheStart,
}

impl Deck {
    /// A deck from which each board takes a random selection.
    pub fn new(name: impl Into<String>, pairs: Vec<Pair>) -> Self {
        let groups = groups::of(&pairs);
        Self { name: name.into(), pairs, groups, selection: Selection::Random }
    }

    /// The built-in deck called `name`.
    pub fn built_in(name: &str) -> Result<Self, UnknownChoice> {
        BuiltIn::named(name).map(BuiltIn::deck)
    }

    /// What the deck is called in commands, saves and high scores.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every pair, in the deck's own order.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// The most pairs that fit on one board without two of them being confused.
    pub fn capacity(&self) -> usize {
        self.groups.len()
    }

    /// What its faces are, in a few words: "words and pictures".
    pub fn contents(&self) -> String {
        let kind = |face: &Face| match face {
            Face::Text { .. } => "words",
            Face::Colour { .. } => "colours",
            Face::Picture { .. } => "pictures",
            Face::Sound { .. } => "sounds",
        };
        let is_there =
            |wanted: &&str| self.pairs.iter().flatten().any(|face| kind(face) == *wanted);
        list(["words", "colours", "pictures", "sounds"].into_iter().filter(is_there), "and")
    }

    /// The same pairs under another name.
    #[must_use]
    pub fn renamed(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The indices of the pairs that could be confused with one another, a group at a time. No
    /// board gets two from one group.
    pub fn clashes(&self) -> impl Iterator<Item = &[usize]> {
        self.groups.iter().map(Vec::as_slice).filter(|group| group.len() > 1)
    }

    /// The same for people.
    pub fn clashes_in_words(&self) -> Vec<String> {
        let in_words =
            |group: &[usize]| DeckTooSmall::clash_of(group.iter().map(|&index| &self.pairs[index]));
        self.clashes().map(in_words).collect()
    }

    /// Whether it can fill a board of `wanted` pairs.
    pub fn check_capacity(&self, wanted: usize) -> Result<(), DeckTooSmall> {
        let capacity = self.capacity();
        if wanted > capacity {
            let clashes = self.clashes_in_words();
            return Err(DeckTooSmall { deck: self.name.clone(), capacity, wanted, clashes });
        }
        Ok(())
    }

    /// Chooses `wanted` pairs, no two of which share a face.
    pub fn select(&self, wanted: usize, rng: &mut Rng) -> Result<Vec<Pair>, DeckTooSmall> {
        self.check_capacity(wanted)?;
        let groups = self.draw_groups(wanted, rng);
        Ok(groups.iter().map(|group| self.pairs[*rng.pick(group)].clone()).collect())
    }

    /// The same, starting with the pairs of the deck that are `included`, and with a label for each
    /// picture or sound that no other pair has.
    pub fn select_including(
        &self,
        included: &[Pair],
        wanted: usize,
        rng: &mut Rng,
    ) -> Result<Vec<Pair>, DeckTooSmall> {
        let pairs = [included, &self.select(wanted, rng)?].concat();
        // Each group is led by its earliest pair, so one that is included drives out its like.
        let leaders = groups::of(&pairs).into_iter().map(|group| pairs[group[0]].clone());
        let mut chosen: Vec<Pair> = leaders.take(wanted).collect();
        namesakes::number(&mut chosen);
        Ok(chosen)
    }

    /// The index of every pair, by group and in a random order, for a dealer who may have to pass
    /// some over. A board takes at most one from each group.
    pub fn shuffled_groups(&self, rng: &mut Rng) -> Vec<Vec<usize>> {
        let mut groups: Vec<_> =
            self.draw_groups(self.capacity(), rng).into_iter().cloned().collect();
        for group in &mut groups {
            rng.shuffle(group);
        }
        groups
    }

    fn draw_groups(&self, wanted: usize, rng: &mut Rng) -> Vec<&Vec<usize>> {
        let mut groups: Vec<&Vec<usize>> = self.groups.iter().collect();
        if self.selection == Selection::Random {
            rng.sample(&mut groups, wanted);
        }
        groups.truncate(wanted);
        groups
    }
}
