//! Days and times, in the order that each language has.

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_core::message;
use parlour_core::words::{self, Message};

use crate::platform::local_time;

/// A day of the calendar.
pub fn date(date: Date) -> Message {
    words::date(date.year(), date.month().unsigned_abs(), date.day().unsigned_abs())
}

/// A moment on the player's own clock.
pub(crate) fn date_and_time(moment: Timestamp) -> Message {
    let time = local_time(moment);
    let [hour, minute] = [time.hour(), time.minute()].map(|number| format!("{number:02}"));
    message!("date-and-time", date = date(time.date()), hour, minute)
}
