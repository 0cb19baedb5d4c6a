//! Parsers for the values of flags.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use parlour_core::deck::{Showing, Showings};
use parlour_core::message;
use parlour_core::words::{Choice, Message};
use parlour_host::decks::{WriteError, write_file};
use parlour_host::words::{WordedError, plain_english};
use parlour_host::{Spreadsheet, SpreadsheetKind};

/// Parses a value of the core's or the host's, whose error is a message.
pub(crate) fn parsed<T: FromStr<Err: Into<Message>>>(text: &str) -> Result<T, WordedError> {
    text.parse().map_err(WordedError::of)
}

/// Parses `A,B`, a value for each side of a pair. One that is left empty is not given, and one value
/// alone is the first side's.
pub(crate) fn for_each_side<T>(
    text: &str,
    parse: fn(&str) -> Result<T, Message>,
) -> Result<[Option<T>; 2], WordedError> {
    let (first, second) = text.split_once(',').unwrap_or((text, ""));
    let side = |text: &str| (!text.trim().is_empty()).then(|| parse(text)).transpose();
    Ok([side(first).map_err(WordedError::of)?, side(second).map_err(WordedError::of)?])
}

/// Parses what the two sides show.
pub(crate) fn showings(text: &str) -> Result<Showings, WordedError> {
    for_each_side(text, |name| Ok(Showing::named(name, message!("noun-showing"))?))
}

/// Parses a [`Choice`], and lists its names in `--help`.
pub(crate) fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    choice_among(C::ALL)
}

/// The same for only `some` of its values.
pub(crate) fn choice_among<C: Choice + Send + Sync>(
    some: &[C],
) -> impl TypedValueParser<Value = C> + use<C> {
    PossibleValuesParser::new(some.iter().map(|choice| choice.name()))
        .try_map(|name| C::find(&name).ok_or("that is not one of the choices"))
}

/// Where results or progress are to be written.
#[derive(Clone)]
pub(crate) struct SpreadsheetFile {
    pub(crate) path: PathBuf,
    kind: SpreadsheetKind,
}

impl SpreadsheetFile {
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| match SpreadsheetKind::of_file(&path) {
            Some(kind) => Ok(Self { path, kind }),
            None => Err("the name has to end in .csv, or in .xlsx for Excel"),
        })
    }

    pub(crate) fn write(
        &self,
        spreadsheet: &Spreadsheet,
        may_replace: bool,
    ) -> Result<(), WriteError> {
        write_file(&spreadsheet.to_file(self.kind, plain_english()), &self.path, may_replace)
    }
}

/// Parses a whole number. Its limits are for the core to check.
pub(crate) fn number<N: FromStr<Err = ParseIntError>>(text: &str) -> Result<N, &'static str> {
    text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that number is too large",
        _ => "give a whole number, in digits alone",
    })
}

/// Parses a whole number within some `limits`.
pub(crate) fn number_within(
    limits: RangeInclusive<usize>,
) -> impl Fn(&str) -> Result<usize, String> + Clone + Send + Sync {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| limits.contains(number));
        number.ok_or_else(|| {
            format!("give a whole number from {} to {}", limits.start(), limits.end())
        })
    }
}
