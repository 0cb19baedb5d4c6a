//! Excel keeps a number and a format. This is the text that it shows.

use std::borrow::Cow;

use calamine::{DataRef, NumberFormat};
use ssfmt::{DateSystem, FormatOptions};

use crate::decks::containment::contained;

/// The two formats that follow the settings of whoever opens the file. ISO is never ambiguous.
const LOCAL_DATE: u32 = 14;
const LOCAL_DATE_AND_TIME: u32 = 22;

/// An error, such as `#N/A`, shows as nothing.
pub(super) fn shown<'a>(
    value: &'a DataRef<'_>,
    format: Option<&NumberFormat>,
    is_1904: bool,
) -> Cow<'a, str> {
    let code = || {
        format
            .filter(|format| !matches!(format.format_id, Some(LOCAL_DATE | LOCAL_DATE_AND_TIME)))
            .map(|format| format.format_code.as_str())
            .filter(|code| {
                !["", "general", "@"].iter().any(|plain| plain.eq_ignore_ascii_case(code))
            })
    };
    let formatted = |number: f64, code: &str| {
        let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        contained(|| ssfmt::format(number, code, &options).ok()).ok().flatten()
    };
    match value {
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").replace('T', " ").into(),
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::Error(_) | DataRef::Empty => "".into(),
        DataRef::Int(number) => number.to_string().into(),
        &DataRef::Float(number) => {
            // Excel would cut a long whole number to 1.23457E+11, which nobody wants on a tile.
            let general = (number.fract() != 0.0).then_some("General");
            let text = code().or(general).and_then(|code| formatted(number, code));
            text.unwrap_or_else(|| number.to_string()).into()
        }
        DataRef::DateTime(moment) => {
            let days = moment.as_f64();
            let iso = match days {
                _ if moment.is_duration() => "[h]:mm:ss",
                ..1.0 => "hh:mm",
                _ if days.fract() == 0.0 => "yyyy-mm-dd",
                _ => "yyyy-mm-dd hh:mm",
            };
            let text =
                code().and_then(|code| formatted(days, code)).or_else(|| formatted(days, iso));
            text.unwrap_or_default().into()
        }
    }
}
