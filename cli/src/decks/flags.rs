//! The flags that say how to read a file.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_core::words::Choice;
use parlour_host::decks::{Columns, Options, Separator, Setting, TextEncoding};

use crate::flags::parsed;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reading a file (whatever is left out is guessed, and shown)")]
pub(crate) struct ReadingFlags {
    /// The two sides: numbers from 1, or names in the header
    #[arg(long, value_name = "A,B", value_parser = parsed::<Columns>)]
    columns: Option<Columns>,
    /// Whether the first full row names the columns
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), ignore_case = true, hide_possible_values = true)]
    header: Option<bool>,
    /// What stands between cells: any text, or tab, comma, semicolon, dash or none
    #[arg(long, value_name = "TEXT", value_parser = parsed::<Separator>, allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// What stands between rows; \n is a line break
    #[arg(long, value_name = "TEXT", value_parser = parsed::<Separator>, allow_hyphen_values = true)]
    row_separator: Option<Separator>,
    /// Such as utf-8, utf-16, windows-1252, windows-1251 or shift-jis
    #[arg(long, value_name = "NAME", value_parser = parsed::<TextEncoding>)]
    encoding: Option<TextEncoding>,
    /// Whether cells are HTML, as Anki's are
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), ignore_case = true, hide_possible_values = true)]
    html: Option<bool>,
    /// A spreadsheet's sheet, by name or number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word.eq_ignore_ascii_case("yes"))
}

impl From<ReadingFlags> for Options {
    fn from(
        ReadingFlags { columns, header, separator, row_separator, encoding, html, sheet }: ReadingFlags,
    ) -> Self {
        Self { columns, header, separator, row_separator, encoding, html, sheet }
    }
}

/// The flag that changes a setting.
pub(super) fn flag(setting: Setting) -> String {
    format!("--{}", setting.name())
}
