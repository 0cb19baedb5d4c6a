//! Small pieces of English that the games and the front ends share.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// A number with its noun: "1 guess", "12 guesses".
pub fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// A gain or a loss to so many decimal `places`: "+1.50", "-0.25", and "0.00" for neither.
pub fn signed(number: f64, places: usize) -> String {
    let figures = format!("{number:+.places$}");
    if figures.contains(|digit| ('1'..='9').contains(&digit)) {
        figures
    } else {
        figures[1..].into()
    }
}

/// Items joined as in a sentence: "a, b or c".
pub fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The first four items, and how many are left: "a, b, c, d and 3 more".
pub fn short_list(items: impl IntoIterator<Item: Display>) -> String {
    let mut items = items.into_iter();
    let named: Vec<String> = items.by_ref().take(4).map(|item| item.to_string()).collect();
    let more = Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more"));
    list(named.into_iter().chain(more), "and")
}

/// The same text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// A phrase, such as an error's, as a sentence of its own.
pub fn sentence(phrase: &str) -> String {
    capitalised(phrase) + "."
}

/// Whether a character would act on a terminal, or on the text around it, and not be shown.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The words of a line that someone typed, whether spaces or commas part them.
pub fn split(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// A type whose few values each have a name that people type.
pub trait Choice: Copy + 'static {
    /// The noun for one of them.
    const WHAT: &'static str;
    /// Every value, in the order to offer them.
    const ALL: &'static [Self];

    /// The value's name, in lower case.
    fn name(self) -> &'static str;

    /// Finds a value by name, whatever its case and surrounding spaces.
    fn find(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(text.trim()))
    }

    /// The same, with an error that lists the choices.
    fn named(text: &str) -> Result<Self, UnknownChoice> {
        Self::find(text).ok_or_else(|| UnknownChoice {
            what: Self::WHAT,
            given: text.trim().into(),
            choices: list(Self::ALL.iter().map(|choice| choice.name()), "or"),
        })
    }
}

/// A name that is none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} called \"{given}\"; choose {choices}")]
pub struct UnknownChoice {
    what: &'static str,
    given: String,
    choices: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        let counts = [0, 1, 11].map(|number| count(number, "guess", "guesses"));
        assert_eq!(counts, ["0 guesses", "1 guess", "11 guesses"]);
    }

    #[test]
    fn what_rounds_to_nothing_has_no_sign() {
        assert_eq!([1.5, -0.25, -0.001].map(|gain| signed(gain, 2)), ["+1.50", "-0.25", "0.00"]);
    }

    #[test]
    fn a_short_list_counts_what_it_leaves_out() {
        let lists = [4, 5].map(|length| short_list(1..=length));
        assert_eq!(lists, ["1, 2, 3 and 4", "1, 2, 3, 4 and 1 more"]);
    }

    #[test]
    fn lists_of_every_length_read_as_english() {
        let lists = [0, 1, 2, 3].map(|length| list(1..=length, "or"));
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
    }
}
