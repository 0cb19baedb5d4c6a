//! Who sits at a table.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use serde::{Deserialize, Serialize};

use crate::Unranked;
use crate::words::list;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seat(pub usize);

impl Seat {
    /// The seat that starts.
    pub const FIRST: Self = Self(0);

    /// The seats with the highest of `scores`, which are by seat.
    pub(crate) fn leaders(scores: &[impl Ord]) -> Vec<Self> {
        let best = scores.iter().max();
        (0..scores.len()).filter(|&seat| scores.get(seat) == best).map(Self).collect()
    }
}

/// Who takes a seat. `Level` says how a computer plays the game in question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Player<Level> {
    /// A person.
    Person {
        /// Their name, if they gave one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    /// A computer.
    Computer {
        /// How it plays.
        level: Level,
    },
}

impl<Level: Copy> Player<Level> {
    /// A person with a name.
    pub fn person(name: impl Into<String>) -> Self {
        Self::Person { name: Some(name.into()) }
    }

    /// A computer that plays at `level`.
    pub fn computer(level: Level) -> Self {
        Self::Computer { level }
    }

    /// A table of one person, unnamed.
    pub fn solo() -> Vec<Self> {
        alloc::vec![Self::Person { name: None }]
    }

    /// The computer's level, or `None` for a person.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person { .. } => None,
            Self::Computer { level } => Some(*level),
        }
    }
}

/// What each seat is called. Sentences use the past tense, so that "You" fits wherever a name does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Names {
    names: Vec<String>,
    #[serde(skip)]
    people: usize,
}

impl Names {
    const UNNAMED: &str = "You";

    /// Names everybody, and numbers those who would share a name.
    pub(crate) fn new<Level: Copy>(
        players: &[Player<Level>],
        computer: impl Fn(Level) -> &'static str,
    ) -> Self {
        let people = players.iter().filter(|player| player.level().is_none()).count();
        let plain: Vec<&str> = players
            .iter()
            .map(|player| match player {
                Player::Person { name: Some(name) } if !name.trim().is_empty() => name,
                Player::Person { .. } if people == 1 => Self::UNNAMED,
                Player::Person { .. } => "Player",
                Player::Computer { level } => computer(*level),
            })
            .collect();
        let mut names: Vec<String> = Vec::new();
        for &name in &plain {
            let is_shared = plain.iter().filter(|&&other| other == name).count() > 1;
            let is_free = |new: &String| !names.contains(new) && !plain.contains(&new.as_str());
            let mut numbered = (1..=plain.len()).map(|number| format!("{name} {number}"));
            let numbered = if is_shared { numbered.find(is_free) } else { None };
            names.push(numbered.unwrap_or_else(|| name.into()));
        }
        Self { names, people }
    }

    /// Every name, by seat.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Seat, &str)> {
        self.names.iter().enumerate().map(|(seat, name)| (Seat(seat), name.as_str()))
    }

    /// How many of the seats people have.
    pub fn people(&self) -> usize {
        self.people
    }

    /// Whether there is more than one seat.
    pub fn has_company(&self) -> bool {
        self.names.len() > 1
    }

    /// The name, if one was given, of a person who is playing alone.
    pub(crate) fn soloist(&self) -> Result<Option<String>, Unranked> {
        match (&self.names[..], self.people) {
            ([name], 1) => Ok((name != Self::UNNAMED).then(|| name.clone())),
            _ => Err(Unranked::NotSolo),
        }
    }
}

/// Prints as a list: "Red, Blue and Computer".
impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(&self.names, "and"))
    }
}

impl Index<Seat> for Names {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        &self.names[seat.0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(players: &[Player<()>]) -> Vec<String> {
        Names::new(players, |()| "Computer").names
    }

    #[test]
    fn one_unnamed_person_is_you() {
        let players = [Player::person(" "), Player::computer(())];
        assert_eq!(names(&players), ["You", "Computer"]);
    }

    #[test]
    fn shared_names_are_numbered() {
        let players = [Player::person("Red"), Player::computer(()), Player::computer(())];
        assert_eq!(names(&players), ["Red", "Computer 1", "Computer 2"]);
        assert_eq!(names(&["A", "A", "A 1"].map(Player::person)), ["A 2", "A 3", "A 1"]);
        assert_eq!(names(&[Player::solo(), Player::solo()].concat()), ["Player 1", "Player 2"]);
    }
}
