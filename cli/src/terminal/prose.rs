//! For the sentences that only the terminal has, which are always English.

use std::fmt::Display;

use parlour_core::words::Message;
use parlour_host::words::english;

/// A number with its noun: "1 round", "12 rounds".
pub(crate) fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// A phrase, such as an error's, as a sentence of its own.
pub(crate) fn sentence(phrase: &str) -> String {
    english(Message::verbatim(phrase).as_sentence())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        let counts = [0, 1, 11].map(|number| count(number, "guess", "guesses"));
        assert_eq!(counts, ["0 guesses", "1 guess", "11 guesses"]);
    }
}
