//! What a deck may be called.

use std::fmt;
use std::str::FromStr;

use parlour_core::deck::BuiltIn;
use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded, is_control};

use super::side::{cleaned, folded};

/// A name for a deck of one's own, which cannot be taken for a built-in deck or a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckName(String);

/// Why a deck cannot be called that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    /// There is nothing to it.
    Empty,
    /// It would not fit on a screen.
    TooLong,
    /// It could be taken for a path or a flag, or could not be shown.
    Unusable,
    /// A built-in deck has it.
    BuiltIn(&'static str),
}

impl Worded for NameError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!("deck-name-empty"),
            Self::TooLong => message!("deck-name-too-long", most = DeckName::LONGEST),
            Self::Unusable => message!("deck-name-unusable"),
            Self::BuiltIn(name) => message!("deck-name-built-in", name),
        }
    }
}

impl DeckName {
    const LONGEST: usize = 60;

    /// The nearest name to a file's or a package's own: "french" becomes "my french".
    pub fn after(title: &str) -> Self {
        let usable = title.replace(is_forbidden, " ");
        let usable =
            usable.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '.'));
        let name: String = cleaned(usable).chars().take(Self::LONGEST).collect();
        match name.parse() {
            Ok(name) => name,
            Err(NameError::BuiltIn(_)) => Self(format!("my {name}")),
            Err(_) => Self("my deck".into()),
        }
    }

    /// This name with a number after it, cut short if that is the only way to make room.
    pub(super) fn numbered(&self, number: u32) -> Self {
        let ending = format!(" ({number})");
        let start: String = self.0.chars().take(Self::LONGEST - ending.len()).collect();
        Self(cleaned(&(start + &ending)))
    }

    /// The name itself.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether two names are those of one deck. Case, spacing and how accents are stored do not count.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || folded(one) == folded(other)
}

fn is_forbidden(character: char) -> bool {
    is_control(character) || matches!(character, '/' | '\\')
}

impl FromStr for DeckName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = cleaned(text);
        match BuiltIn::find(&name) {
            Some(deck) => Err(NameError::BuiltIn(deck.name())),
            None if name.is_empty() => Err(NameError::Empty),
            None if name.chars().count() > Self::LONGEST => Err(NameError::TooLong),
            None if name.starts_with(['-', '.']) || name.contains(is_forbidden) => {
                Err(NameError::Unusable)
            }
            None => Ok(Self(name)),
        }
    }
}

impl fmt::Display for DeckName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_gives_a_name_that_could_have_been_typed() {
        let long = "é".repeat(100);
        let titles = ["Week  3", "French", "../up/\x1b", " - ", &long];
        let names = titles.map(DeckName::after);
        assert_eq!(
            names.each_ref().map(DeckName::as_str),
            ["Week 3", "my French", "up", "my deck", &long[..120]]
        );
        assert!(names.iter().all(|name| name.as_str().parse().as_ref() == Ok(name)));
    }
}
