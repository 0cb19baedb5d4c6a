//! A day of the calendar, in the order that each language has.

use alloc::format;

use super::Message;
use crate::message;

/// The `month` and the `day` count from 1.
pub fn date(year: impl Into<i32>, month: u8, day: u8) -> Message {
    let [month, day] = [month, day].map(|number| format!("{number:02}"));
    message!("date", year = year.into(), month, day)
}
