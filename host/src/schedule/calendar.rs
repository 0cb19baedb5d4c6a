//! The time of an answer, and the day that it counts for.

use std::str::FromStr;

use jiff::civil::{Date, date};
use jiff::{SignedDuration, Timestamp};
use parlour_core::learning::Day;
use parlour_core::maze::{self, Level};
use parlour_core::message;
use parlour_core::words::Message;

use crate::platform::local_time;

const FIRST_DATE: Date = date(1970, 1, 1);
const SECONDS_A_DAY: i64 = 24 * 60 * 60;

/// Tells the time: by the system's clock, unless a fixed moment stands in for that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Calendar(Option<Timestamp>);

impl Calendar {
    /// One that always says that it is this `moment`.
    pub fn stopped_at(moment: Timestamp) -> Self {
        Self(Some(moment))
    }

    /// The time.
    pub fn now(self) -> Timestamp {
        self.0.unwrap_or_else(Timestamp::now)
    }

    /// The day that an answer would count for.
    pub fn today(self) -> Day {
        day_of(self.now())
    }

    /// Today's maze. A clock that is set outside the years of four digits gets the first level.
    pub fn maze_of_the_day(self) -> Level {
        let today = date_of(self.today());
        let date = maze::Date::new(
            today.year().unsigned_abs(),
            today.month().unsigned_abs(),
            today.day().unsigned_abs(),
        );
        date.map_or(Level::FIRST, Level::of_the_day)
    }
}

/// It parses from a time in RFC 3339.
impl FromStr for Calendar {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        text.trim().parse().map(Self::stopped_at).map_err(|_| message!("not-a-time"))
    }
}

/// A day turns at 04:00 on the learner's own clock, so that a late evening is not split in two.
pub(crate) fn day_of(moment: Timestamp) -> Day {
    const TURNS_AT: i8 = 4;
    let local = local_time(moment);
    let days = local.date().duration_since(FIRST_DATE).as_secs() / SECONDS_A_DAY;
    Day(i32::try_from(days).unwrap_or_default() - i32::from(local.hour() < TURNS_AT))
}

/// The date of a `day`, or the nearest that there is.
pub fn date_of(day: Day) -> Date {
    FIRST_DATE.saturating_add(SignedDuration::from_secs(i64::from(day.0) * SECONDS_A_DAY))
}
