//! The flags that say how to read a file, which part of a deck is wanted, and in what languages.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_core::deck::{LanguageTag, Languages};
use parlour_core::words::Choice;
use parlour_host::decks::{
    Columns, Options, Part, RowRange, Separator, Setting, TextEncoding, language_called,
};
use parlour_host::words::WordedError;

use crate::flags::{for_each_side, parsed};
use crate::terminal::quoted;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reading a file (whatever is left out is guessed, and shown)")]
pub(crate) struct ReadingFlags {
    /// The two sides: numbers from 1, or names in the header; 1+2,3 joins an article to its noun,
    /// and 1,2,3,4 is two pairs to a row
    #[arg(long, value_name = "A,B", value_parser = parsed::<Columns>)]
    columns: Option<Columns>,
    /// Whether the first full row names the columns
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), ignore_case = true, hide_possible_values = true)]
    header: Option<bool>,
    /// What stands between cells: any text, or tab, comma, semicolon, dash, spaces, dots, brackets,
    /// script, labels, headings, paragraphs, lines or none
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
    /// Whether rows start with bullets or numbers that are to be left out
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), ignore_case = true, hide_possible_values = true)]
    bullets: Option<bool>,
    /// A spreadsheet's sheet, by name or number, or * for all
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Whether a sheet's hidden rows and columns are read [default: no]
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), ignore_case = true, hide_possible_values = true)]
    hidden: Option<bool>,
    /// Only this lesson; repeat it for more
    #[arg(long = "lesson", value_name = "NAME", help_heading = PART)]
    lessons: Vec<String>,
    /// Only these rows of a file, or these pairs of a kept deck
    #[arg(long, value_name = "FROM-TO", value_parser = parsed::<RowRange>, help_heading = PART)]
    rows: Option<RowRange>,
    /// Make a topic, such as animals, into pictures against words in this language, such as es
    #[arg(long, value_name = "TAG", value_parser = language, help_heading = WORDS)]
    language: Option<LanguageTag>,
    /// The languages that the two sides are spoken in, such as es,en; none is silence
    #[arg(long, value_name = "A,B", value_parser = languages, help_heading = WORDS)]
    speak: Option<Languages>,
}

/// All that the flags ask for.
pub(super) struct Wishes {
    pub(super) options: Options,
    pub(super) part: Part,
    /// That of a topic.
    pub(super) language: Option<LanguageTag>,
    pub(super) speak: Languages,
}

fn language(text: &str) -> Result<LanguageTag, WordedError> {
    language_called(text).map_err(WordedError::of)
}

pub(super) fn languages(text: &str) -> Result<Languages, WordedError> {
    for_each_side(text, |name| {
        if name.trim().eq_ignore_ascii_case("none") {
            Ok(LanguageTag::unspoken())
        } else {
            language_called(name)
        }
    })
}

const PART: &str = "A part of the deck";
const WORDS: &str = "Languages";

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word.eq_ignore_ascii_case("yes"))
}

impl ReadingFlags {
    pub(super) fn into_wishes(self) -> Wishes {
        let options = Options {
            columns: self.columns,
            header: self.header,
            separator: self.separator,
            row_separator: self.row_separator,
            encoding: self.encoding,
            html: self.html,
            bullets: self.bullets,
            sheet: self.sheet,
            hidden: self.hidden,
        };
        let part = Part { lessons: self.lessons, rows: self.rows };
        Wishes { options, part, language: self.language, speak: self.speak.unwrap_or_default() }
    }
}

/// The flags that give these `options`, as they would be typed.
pub(super) fn flags_for(options: &Options) -> String {
    let typed = |setting| Some(format!("{} {}", flag(setting), quoted(&options.value(setting)?)));
    options.given().filter_map(typed).collect::<Vec<_>>().join(" ")
}

/// The flag that changes a setting.
pub(super) fn flag(setting: Setting) -> String {
    format!("--{}", setting.name())
}
