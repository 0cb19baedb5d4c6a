//! Which maze is meant: one of the numbered levels, or that of a day.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Date, Ghost, POWER_STEPS, maker};
use crate::message;
use crate::words::{Message, Worded};

/// Each level's par, and then its picture, with a blank line between levels. High scores and stars
/// go by a level's number, so a level is never changed or moved.
const LEVELS: &str = include_str!("../../../assets/mazes.txt");

/// A maze that everybody has. It prints and parses as its number, or as its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(Which);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Which {
    Numbered(u8),
    Daily(Date),
}

impl Level {
    /// How many numbered levels there are.
    pub const COUNT: u8 = 36;
    /// The easiest.
    pub const FIRST: Self = Self(Which::Numbered(1));

    /// Its name as a heading.
    pub(super) fn title(self) -> Message {
        match self.0 {
            Which::Numbered(number) => message!("maze-level-title", number),
            Which::Daily(date) => message!("maze-dated-title", date),
        }
    }

    /// The numbered levels, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(|number| Self(Which::Numbered(number)))
    }

    /// The numbered levels in groups, each under its heading.
    pub fn chapters() -> [(Message, Vec<Self>); 4] {
        let levels = |numbers: RangeInclusive<u8>| numbers.filter_map(Self::numbered).collect();
        [
            (message!("maze-chapter-ideas"), levels(1..=13)),
            (message!("maze-chapter-two"), levels(14..=21)),
            (message!("maze-chapter-three"), levels(22..=29)),
            (message!("maze-chapter-four"), levels(30..=Self::COUNT)),
        ]
    }

    /// The level with this `number`, if there is one.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(Which::Numbered(number)))
    }

    /// The maze of a day.
    pub fn of_the_day(date: Date) -> Self {
        Self(Which::Daily(date))
    }

    /// Its number, unless it is a day's.
    pub fn number(self) -> Option<u8> {
        if let Which::Numbered(number) = self.0 { Some(number) } else { None }
    }

    /// Whether both are the mazes of days, and this one's comes after the `other`'s.
    pub fn is_later_than(self, other: Self) -> bool {
        matches!((self.0, other.0), (Which::Daily(date), Which::Daily(other)) if date > other)
    }

    /// The numbered level after this one.
    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number()? + 1)
    }

    /// What is new in it, if it is there to show one idea.
    pub fn idea(self) -> Option<Message> {
        let meet = |ghost: Ghost| message!("maze-idea-ghost", ghost);
        Some(match self.number()? {
            1 => message!("maze-idea-cookies"),
            2 => message!("maze-idea-order"),
            3 => message!("maze-idea-tunnel"),
            4 => message!("maze-idea-first-ghost"),
            6 => meet(Ghost::Rover),
            8 => meet(Ghost::Hunter),
            9 => message!("maze-idea-escape"),
            10 => message!("maze-idea-pellet", steps = POWER_STEPS),
            12 => meet(Ghost::Echo),
            _ => return None,
        })
    }

    /// The par of a numbered level, which a map shows without solving them all.
    pub(super) fn listed_par(self) -> Option<usize> {
        lines_of(self.number()?).next()?.rsplit(' ').next()?.parse().ok()
    }

    pub(super) fn picture(self) -> Vec<String> {
        match self.0 {
            // Each line is quoted, since a tunnel leaves a space at its end.
            Which::Numbered(number) => {
                lines_of(number).skip(1).map(|line| line.trim_matches('"').into()).collect()
            }
            Which::Daily(date) => {
                let blueprint = maker::make(date.seed());
                blueprint.pieces.picture(&blueprint.walls)
            }
        }
    }

    /// The name that its scores are stored under. Two digits keep those in order.
    pub(super) fn category(self) -> String {
        match self.0 {
            Which::Numbered(number) => alloc::format!("level {number:02}"),
            Which::Daily(_) => alloc::format!("of the day {self}"),
        }
    }

    pub(super) fn of_category(name: &str) -> Option<Self> {
        name.rsplit(' ').next()?.parse().ok()
    }
}

fn lines_of(number: u8) -> impl Iterator<Item = &'static str> {
    LEVELS.split("\n\n").nth(usize::from(number - 1)).unwrap_or_default().lines()
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Which::Numbered(number) => number.fmt(f),
            Which::Daily(date) => date.fmt(f),
        }
    }
}

impl Worded for Level {
    fn message(&self) -> Message {
        match self.0 {
            Which::Numbered(number) => message!("maze-level", number),
            Which::Daily(date) => message!("maze-of-the-day-dated", date),
        }
    }
}

/// Text that is not a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseLevelError;

impl Worded for ParseLevelError {
    fn message(&self) -> Message {
        message!("maze-not-a-level", last = Level::COUNT)
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbered = text.trim().parse().ok().and_then(Self::numbered);
        numbered.or_else(|| Date::parse(text.trim()).map(Self::of_the_day)).ok_or(ParseLevelError)
    }
}

/// As a number, or as a date in a string.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Which::Numbered(number) => serializer.serialize_u8(number),
            Which::Daily(_) => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Level;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("maze level")
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Level, E> {
                self.visit_str(&number.to_string())
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Level, E> {
                text.parse().map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}
