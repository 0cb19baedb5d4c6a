//! Who sits at a table.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Index;

use serde::{Deserialize, Serialize};

use crate::words::{Message, Worded, all_of};
use crate::{Unranked, message};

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

/// What one seat is called.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Name {
    /// As JSON has it, which is the same in every language.
    spelling: Cow<'static, str>,
    /// For a name that nobody typed, and that a language may therefore change.
    #[serde(skip)]
    words: Option<Message>,
}

impl Name {
    /// A name that Parlour gives, as it is spelled in JSON and as people are told it.
    pub(crate) fn standard(spelling: &'static str, words: Message) -> Self {
        Self { spelling: spelling.into(), words: Some(words) }
    }

    fn typed(name: &str) -> Self {
        Self { spelling: String::from(name).into(), words: None }
    }

    fn numbered(&self, number: usize) -> Self {
        let words = self.words.as_ref().map(|name| message!("name-numbered", name, number));
        Self { spelling: format!("{} {number}", self.spelling).into(), words }
    }
}

impl Worded for Name {
    fn message(&self) -> Message {
        self.words.clone().unwrap_or_else(|| Message::verbatim(&self.spelling))
    }
}

/// What each seat is called. Sentences use the past tense, so that "You" fits wherever a name does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Names {
    names: Vec<Name>,
    #[serde(skip)]
    people: usize,
}

impl Names {
    /// Names everybody, and numbers those who would share a name.
    pub(crate) fn new<Level: Copy>(
        players: &[Player<Level>],
        computer: impl Fn(Level) -> Name,
    ) -> Self {
        let people = players.iter().filter(|player| player.level().is_none()).count();
        let name_of = |player: &Player<Level>| match player {
            Player::Person { name: Some(name) } if !name.trim().is_empty() => Name::typed(name),
            Player::Person { .. } if people == 1 => Name::standard("You", message!("name-you")),
            Player::Person { .. } => Name::standard("Player", message!("name-player")),
            Player::Computer { level } => computer(*level),
        };
        let plain: Vec<Name> = players.iter().map(name_of).collect();
        let times_in = |names: &[Name], name: &Name| {
            names.iter().filter(|other| other.spelling == name.spelling).count()
        };
        let mut names = Vec::new();
        for name in &plain {
            let is_free = |new: &Name| times_in(&names, new) + times_in(&plain, new) == 0;
            let mut numbered = (1..=plain.len()).map(|number| name.numbered(number));
            let numbered = if times_in(&plain, name) > 1 { numbered.find(is_free) } else { None };
            names.push(numbered.unwrap_or_else(|| name.clone()));
        }
        Self { names, people }
    }

    /// Every name, by seat.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Seat, &Name)> {
        self.names.iter().enumerate().map(|(seat, name)| (Seat(seat), name))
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
            ([name], 1) => Ok(name.words.is_none().then(|| name.spelling.clone().into())),
            _ => Err(Unranked::NotSolo),
        }
    }
}

/// As a list: "Red, Blue and Computer".
impl Worded for Names {
    fn message(&self) -> Message {
        all_of(&self.names)
    }
}

impl Index<Seat> for Names {
    type Output = Name;

    fn index(&self, seat: Seat) -> &Name {
        &self.names[seat.0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(players: &[Player<()>]) -> Vec<String> {
        let names = Names::new(players, |()| Name::typed("Computer")).names;
        names.into_iter().map(|name| name.spelling.into()).collect()
    }

    #[test]
    fn one_unnamed_person_is_you() {
        let players = [Player::person(" "), Player::computer(())];
        assert_eq!(names(&players), ["You", "Computer"]);
    }

    #[test]
    fn somebody_who_is_called_you_keeps_that_name_on_a_score() {
        let soloist = |players: &[Player<()>]| Names::new(players, |()| unreachable!()).soloist();
        assert_eq!(soloist(&[Player::person("You")]), Ok(Some("You".into())));
        assert_eq!(soloist(&Player::solo()), Ok(None));
    }

    #[test]
    fn shared_names_are_numbered() {
        let players = [Player::person("Red"), Player::computer(()), Player::computer(())];
        assert_eq!(names(&players), ["Red", "Computer 1", "Computer 2"]);
        assert_eq!(names(&["A", "A", "A 1"].map(Player::person)), ["A 2", "A 3", "A 1"]);
        assert_eq!(names(&[Player::solo(), Player::solo()].concat()), ["Player 1", "Player 2"]);
    }
}
