//! The day that a maze is for.

use alloc::vec::Vec;
use core::fmt;

use crate::Seed;
use crate::words::{self, Message, Worded};

/// A day of the calendar. It prints as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// `None` unless there is such a day, in a year of four digits.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(400) || year.is_multiple_of(4) && !year.is_multiple_of(100);
        let days = match month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        let exists =
            (1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    pub(super) fn seed(self) -> Seed {
        Seed(10_000 * u64::from(self.year) + 100 * u64::from(self.month) + u64::from(self.day))
    }
}

impl Worded for Date {
    fn message(&self) -> Message {
        words::date(self.year, self.month, self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
