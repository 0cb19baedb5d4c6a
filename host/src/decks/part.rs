//! A part of a deck: some of its lessons, or some of its rows.

use std::fmt;
use std::str::FromStr;

use parlour_core::deck::{Lesson, Lessons};
use parlour_core::message;
use parlour_core::words::{Message, Worded, all_of};

use serde::{Deserialize, Serialize};

use super::outline::{self, LEVELS};
use super::{Pack, heading, side};

/// What stands between the lessons in the name of a part.
const AND: &str = " + ";

/// Which pairs of a deck are wanted. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// The names of some lessons, or none for any.
    pub lessons: Vec<String>,
    /// The rows that the pairs have to be in as well.
    pub rows: Option<RowRange>,
}

/// Some rows in a run, counted from 1. It parses from `21-40`, `21-` or `21`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowRange {
    /// The first.
    pub from: usize,
    /// The last.
    pub to: usize,
}

/// Why a deck has no such part.
#[derive(Debug)]
pub enum PartError {
    /// No lesson has the name that was `given`.
    NoSuchLesson {
        /// That name.
        given: String,
        /// The names that there are.
        lessons: Vec<String>,
    },
    /// No pair is in the rows that were `given`.
    NoSuchRows {
        /// Those rows.
        given: RowRange,
        /// The rows that the pairs are in.
        rows: RowRange,
    },
}

impl FromStr for RowRange {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (from, to) = text.split_once(['-', '–']).unwrap_or((text, text));
        let to = if to.trim().is_empty() { Some(usize::MAX) } else { to.trim().parse().ok() };
        let range = from.trim().parse().ok().zip(to).map(|(from, to)| Self { from, to });
        range
            .filter(|range| (1..=range.to).contains(&range.from))
            .ok_or_else(|| message!("option-not-rows"))
    }
}

impl fmt::Display for RowRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to {
            usize::MAX => write!(f, "{}-", self.from),
            to => write!(f, "{}-{to}", self.from),
        }
    }
}

impl Worded for PartError {
    fn message(&self) -> Message {
        /// How many lessons a message lists.
        const A_FEW: usize = 20;
        match self {
            Self::NoSuchLesson { given, lessons } if lessons.is_empty() => {
                message!("part-no-lessons", given)
            }
            Self::NoSuchLesson { given, lessons } => {
                let named = lessons.iter().take(A_FEW).map(|name| message!("quoted", text = name));
                let more = lessons.len().checked_sub(A_FEW).filter(|&more| more > 0);
                let lessons =
                    all_of(named.chain(more.map(|more| message!("part-more-lessons", more))));
                message!("part-no-such-lesson", given, lessons)
            }
            Self::NoSuchRows { given, rows } => {
                message!("part-no-such-rows", given = given.to_string(), rows = rows.to_string())
            }
        }
    }
}

impl Part {
    /// Whether it leaves nothing out.
    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }

    /// What the part of a `deck` is called in games and high scores: "words / Unit 2 + #1-20".
    /// No deck's own name has a slash.
    fn name_in(&self, deck: &str) -> String {
        let rows = self.rows.map(|rows| format!("#{rows}"));
        outline::path([
            deck,
            &self.lessons.iter().cloned().chain(rows).collect::<Vec<_>>().join(AND),
        ])
    }

    /// The name of the deck that a game's `name` starts with.
    pub(super) fn deck_in(name: &str) -> &str {
        name.split(LEVELS).next().unwrap_or(name)
    }

    /// The part of a `deck` that a game's `name` goes on with.
    pub(super) fn in_name(name: &str, deck: &Pack) -> Self {
        let Some((_, items)) = name.split_once(LEVELS) else { return Self::default() };
        let is_lesson = |name: &str| deck.deck().lessons().iter().any(|lesson| lesson.name == name);
        // A lesson may have a plus in its own name.
        let (mut lessons, mut open) = (Vec::new(), Vec::new());
        for item in items.split(AND) {
            open.push(item);
            if is_lesson(&open.join(AND)) {
                lessons.push(std::mem::take(&mut open).join(AND));
            }
        }
        let rows = open.last().and_then(|last| last.strip_prefix('#')?.parse().ok());
        open.truncate(open.len() - usize::from(rows.is_some()));
        lessons.extend(open.into_iter().map(Into::into));
        Self { lessons, rows }
    }
}

impl Pack {
    /// The pairs of a `part`, as a deck of the same name.
    pub fn part(&self, part: &Part) -> Result<Self, PartError> {
        if part.is_whole() {
            return Ok(self.clone());
        }
        Ok(self.keeping(&self.places_in(part)?))
    }

    /// The same under a name that says which part it is, so that its games have their own scores,
    /// and can be dealt again.
    pub fn part_to_play(&self, part: &Part) -> Result<Self, PartError> {
        Ok(self.part(part)?.called_exactly(self.name_of(part)))
    }

    /// What a game of a `part` of it is called.
    pub fn name_of(&self, part: &Part) -> String {
        // However a lesson was asked for, it is the same game.
        let in_full = |given: &String| match lessons_called(given, self.deck().lessons())[..] {
            [only] => only.name.clone(),
            _ => given.clone(),
        };
        let named = Part { lessons: part.lessons.iter().map(in_full).collect(), rows: part.rows };
        named.name_in(self.deck().name())
    }

    /// The places of the pairs of a `part`, in order.
    pub fn places_in(&self, part: &Part) -> Result<Vec<usize>, PartError> {
        let lessons = self.deck().lessons();
        let mut places =
            if part.lessons.is_empty() { (0..self.rows().len()).collect() } else { Vec::new() };
        for given in &part.lessons {
            let found = lessons_called(given, lessons);
            if found.is_empty() {
                let lessons = lessons.iter().map(|lesson| lesson.name.clone()).collect();
                return Err(PartError::NoSuchLesson { given: given.clone(), lessons });
            }
            places.extend(found.iter().flat_map(|lesson| &lesson.pairs));
        }
        places.sort_unstable();
        places.dedup();
        let Some(given) = part.rows else { return Ok(places) };
        let rows = RowRange::spanning(places.iter().map(|&place| self.rows()[place]));
        places.retain(|&place| (given.from..=given.to).contains(&self.rows()[place]));
        if places.is_empty() { Err(PartError::NoSuchRows { given, rows }) } else { Ok(places) }
    }

    /// The rows that its pairs are in.
    pub fn row_range(&self) -> RowRange {
        RowRange::spanning(self.rows().iter().copied())
    }
}

impl RowRange {
    fn spanning(rows: impl Iterator<Item = usize> + Clone) -> Self {
        Self { from: rows.clone().min().unwrap_or(1), to: rows.max().unwrap_or(1) }
    }
}

/// The lesson with the `given` name and those inside it. Failing that, those that have it as one of
/// their levels, whatever its case and accents; or else the one with its number.
fn lessons_called<'a>(given: &str, lessons: &'a Lessons) -> Vec<&'a Lesson> {
    let levels = |name: &str| -> Vec<String> {
        outline::nested(name).split('/').map(|level| side::plain(&side::cleaned(level))).collect()
    };
    let number = |name: &str| -> Option<u32> {
        let is_numbered = heading::is_numbered_lesson(name) || !name.contains(char::is_alphabetic);
        let mut numbers =
            name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        numbers.next().filter(|_| is_numbered && numbers.next().is_none())?.parse().ok()
    };
    let asked = levels(given);
    let ways: [&dyn Fn(&str) -> bool; 5] = [
        &|name| {
            name.strip_prefix(given).is_some_and(|rest| rest.is_empty() || rest.starts_with(LEVELS))
        },
        &|name| levels(name).windows(asked.len()).any(|run| run == asked),
        // The deck's own title is left off the names of its lessons.
        &|name| (1..asked.len()).any(|root| levels(name).starts_with(&asked[root..])),
        &|name| {
            levels(name).iter().any(|level| level.split(':').any(|half| [half.trim()] == asked[..]))
        },
        &|name| {
            number(given).is_some()
                && name.split(LEVELS).any(|level| number(level) == number(given))
        },
    ];
    let by = |way: &&dyn Fn(&str) -> bool| {
        lessons.iter().filter(|lesson| way(&lesson.name)).collect::<Vec<_>>()
    };
    ways.iter().map(by).find(|found| !found.is_empty()).unwrap_or_default()
}
