//! The named parts of a deck.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

/// A named part of a deck, such as a unit of a textbook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What it is called.
    pub name: String,
    /// The places of its pairs in the deck, from 0 and in order.
    pub pairs: Vec<usize>,
}

/// A deck's lessons, in the order of their first pairs. A pair may be in several, or in none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lessons(Vec<Lesson>);

impl Lessons {
    /// Each lesson in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Lesson> + Clone {
        self.0.iter()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names of the lessons that each pair is in, for a deck of this many `pairs`.
    pub fn by_pair(&self, pairs: usize) -> Vec<Vec<&str>> {
        let mut names = vec![Vec::new(); pairs];
        for (pair, name) in self.members().filter(|&(pair, _)| pair < pairs) {
            names[pair].push(name);
        }
        names
    }

    /// The lessons of a deck that has only the pairs at these `places`, which are in order.
    #[must_use]
    pub fn keeping(&self, places: &[usize]) -> Self {
        let moved = |(pair, name)| Some((places.binary_search(&pair).ok()?, name));
        self.members().filter_map(moved).collect()
    }

    /// Every pair of every lesson, with the lesson's name.
    pub fn members(&self) -> impl Iterator<Item = (usize, &str)> {
        self.iter().flat_map(|lesson| lesson.pairs.iter().map(|&pair| (pair, lesson.name.as_str())))
    }
}

/// Gathers the places of pairs under the names of their lessons. An empty name is no lesson.
impl<'a> FromIterator<(usize, &'a str)> for Lessons {
    fn from_iter<I: IntoIterator<Item = (usize, &'a str)>>(members: I) -> Self {
        let (mut lessons, mut by_name) = (Vec::new(), HashMap::new());
        for (pair, name) in members.into_iter().filter(|(_, name)| !name.is_empty()) {
            let index = *by_name.entry(name).or_insert(lessons.len());
            if index == lessons.len() {
                lessons.push(Lesson { name: name.into(), pairs: Vec::new() });
            }
            lessons[index].pairs.push(pair);
        }
        for lesson in &mut lessons {
            lesson.pairs.sort_unstable();
            lesson.pairs.dedup();
        }
        Self(lessons)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_follow_their_pairs_when_others_are_taken_out() {
        let lessons: Lessons =
            [(0, "farm"), (1, "zoo"), (2, "farm"), (2, "pets"), (3, "")].into_iter().collect();
        assert_eq!(lessons.by_pair(4), [&["farm"][..], &["zoo"], &["farm", "pets"], &[]]);
        let kept = lessons.keeping(&[2, 3]);
        assert_eq!((kept.len(), kept.by_pair(2)), (2, vec![vec!["farm", "pets"], vec![]]));
    }
}
