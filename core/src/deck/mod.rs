//! What Memory tiles show: faces, the pairs that they form, and decks of pairs.

mod built_in;
mod camera_names;
mod crop;
mod deal_plan;
mod face;
mod groups;
mod heard;
mod language_tag;
mod lessons;
mod media;
mod namesakes;
mod practice;
mod showing;
mod side;
mod sides;
mod stored_face;
mod too_small;

use alloc::string::String;
use alloc::vec::Vec;

pub use built_in::BuiltIn;
pub use crop::Crop;
pub use deal_plan::DealPlan;
pub use face::{Essence, Face, FaceKind, Pair, Rgb};
pub use heard::{Heard, Phrase, is_kana};
pub use language_tag::LanguageTag;
pub use lessons::{Lesson, Lessons};
pub use media::{ContentHash, Media, ParseMediaError};
pub use practice::Practice;
pub use showing::{Showing, Showings, as_dealt, is_as_in_the_deck};
pub use side::Side;
pub use sides::{Languages, ShownDeck, languages_of, put_in_languages};
pub use too_small::DeckTooSmall;
pub(crate) use too_small::name_in_words;

use crate::words::{Message, all_of};
use crate::{Rng, message};

/// A named supply of pairs to deal boards from.
#[derive(Clone, Debug)]
pub struct Deck {
    name: String,
    pairs: Vec<Pair>,
    /// Indices into `pairs`. A board takes at most one pair from each group.
    groups: Vec<Vec<usize>>,
    selection: Selection,
    lessons: Lessons,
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
        let (selection, lessons) = (Selection::Random, Lessons::default());
        Self { name: name.into(), pairs, groups, selection, lessons }
    }

    /// The same pairs, divided into `lessons`. Places that the deck does not have are ignored.
    #[must_use]
    pub fn in_lessons(self, lessons: &Lessons) -> Self {
        let lessons = lessons.members().filter(|&(pair, _)| pair < self.pairs.len()).collect();
        Self { lessons, ..self }
    }

    /// Its lessons.
    pub fn lessons(&self) -> &Lessons {
        &self.lessons
    }

    /// A deck of only the pairs at these `places`, which are in order.
    #[must_use]
    pub fn keeping(&self, places: &[usize]) -> Self {
        let pairs = places.iter().map(|&place| self.pairs[place].clone()).collect();
        let (selection, lessons) = (self.selection, self.lessons.keeping(places));
        Self { selection, lessons, ..Self::new(self.name.as_str(), pairs) }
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
    pub fn contents(&self) -> Message {
        let has = |is_kind: fn(&Face) -> bool| self.pairs.iter().flatten().any(is_kind);
        let kinds = [
            has(Face::is_text).then(|| message!("deck-has-words")),
            has(|face| matches!(face.kind(), FaceKind::Colour(_)))
                .then(|| message!("deck-has-colours")),
            has(|face| face.picture().is_some()).then(|| message!("deck-has-pictures")),
            has(|face| face.sound().is_some()).then(|| message!("deck-has-sounds")),
        ];
        all_of(kinds.into_iter().flatten())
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

    /// The number of each pair's group. Pairs clash if theirs are the same.
    pub(crate) fn group_numbers(&self) -> Vec<usize> {
        let mut numbers = alloc::vec![0; self.pairs.len()];
        for (number, group) in self.groups.iter().enumerate() {
            for &pair in group {
                numbers[pair] = number;
            }
        }
        numbers
    }

    /// Each group of clashing pairs, in words.
    pub fn clashes_in_words(&self) -> Vec<Message> {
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

    /// Like [`Self::select`], starting with the pairs that are `included`, and with a label for each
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
