//! Excel keeps a number and a format. This is the text that it shows.

use hashbrown::HashMap;
use ssfmt::{DateSystem, FormatOptions, Locale};

use crate::decks::containment::contained;
use crate::decks::rows::Shortfall;

/// The formats of a workbook.
#[derive(Default)]
pub(super) struct Formats {
    /// The id of the format of each style of cell.
    pub(super) of_style: Vec<usize>,
    /// The codes of the formats that are not built in.
    pub(super) codes: HashMap<usize, String>,
    /// Whether its dates count from 1904.
    pub(super) is_1904: bool,
}

impl Formats {
    /// A `number` as a cell of this `style` shows it, or as near to that as can be.
    pub(super) fn show(&self, number: f64, style: usize) -> (String, Option<Shortfall>) {
        let id = self.of_style.get(style).copied().unwrap_or(0);
        let built_in = || ssfmt::format_code_from_id(id.try_into().ok()?);
        let code = match id {
            0 => return (general(number), None),
            // These follow the settings of whoever opens the file. ISO is never ambiguous.
            14 => Some("yyyy-mm-dd"),
            22 => Some("yyyy-mm-dd hh:mm"),
            _ => self.codes.get(&id).map(String::as_str).or_else(built_in),
        };
        let locale = code.and_then(super::calendar::locale_for);
        let has_its_names = locale.is_some();
        let text = code.and_then(|code| self.format(number, code, locale.unwrap_or_default()));
        let is_faithful = text.is_some() && has_its_names;
        (text.unwrap_or_else(|| general(number)), (!is_faithful).then_some(Shortfall::Unformatted))
    }

    fn format(&self, number: f64, code: &str, locale: Locale) -> Option<String> {
        if ["", "general", "@"].iter().any(|plain| plain.eq_ignore_ascii_case(code)) {
            return Some(general(number));
        }
        // The library leaves the number out where "General" stands among other things.
        // A format of several parts has one for negative numbers, with its own sign.
        let shown = general(if code.contains(';') { number.abs() } else { number });
        let code = code.replace("General", &format!("\"{shown}\""));
        let date_system = if self.is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, locale };
        contained(|| ssfmt::format(number, &code, &options).ok()).ok().flatten()
    }
}

/// A number in the General format. Excel would cut a long whole number to 1.23457E+11, which nobody
/// wants on a tile, so only one that is mostly noughts gets an exponent.
fn general(number: f64) -> String {
    let plain = number.to_string();
    let figures = plain.trim_matches(['-', '0', '.']).len();
    let is_huge = number.abs() >= 1e15 && figures <= 6 || number.abs() >= 1e21;
    let is_tiny = number != 0.0 && number.abs() < 1e-4 && plain.trim_start_matches('-').len() > 11;
    if is_huge || is_tiny {
        let scientific = format!("{number:.5E}");
        let (mantissa, exponent) = scientific.split_once('E').unwrap_or((&scientific, "0"));
        let exponent: i32 = exponent.parse().unwrap_or(0);
        return format!("{}E{exponent:+03}", mantissa.trim_end_matches('0').trim_end_matches('.'));
    }
    if number.fract() == 0.0 {
        return plain;
    }
    contained(|| ssfmt::format_default(number, "General").ok()).ok().flatten().unwrap_or(plain)
}
