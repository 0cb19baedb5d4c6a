//! Which way text runs, and how words that run one way stand in a sentence that runs the other.

use serde::Serialize;
use unicode_script::{Script, UnicodeScript};

/// Unicode's marks for the start and the end of text that is ordered by itself, apart from what is around it.
const ISOLATE: char = '\u{2068}';
const ISOLATE_FROM_THE_RIGHT: char = '\u{2067}';
const END_OF_ISOLATE: char = '\u{2069}';

/// The way that a line runs. It serialises as HTML's `dir` has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub enum Direction {
    /// As in English.
    #[default]
    #[serde(rename = "ltr")]
    LeftToRight,
    /// As in Arabic and Hebrew.
    #[serde(rename = "rtl")]
    RightToLeft,
}

/// Whether a character is one of the unseen marks around a value in a sentence.
pub fn is_isolating(character: char) -> bool {
    matches!(character, ISOLATE | ISOLATE_FROM_THE_RIGHT | END_OF_ISOLATE)
}

/// Some `text` without those marks, for a name that is to be stored.
pub fn without_isolation(text: &str) -> String {
    text.replace(is_isolating, "")
}

impl Direction {
    /// `None` unless the `character` is a letter.
    pub fn of_letter(character: char) -> Option<Self> {
        use Script::{Arabic, Hebrew, Nko, Syriac, Thaana};
        let is_from_the_right = !character.is_ascii()
            && matches!(character.script(), Arabic | Hebrew | Nko | Syriac | Thaana);
        let direction = if is_from_the_right { Self::RightToLeft } else { Self::LeftToRight };
        character.is_alphabetic().then_some(direction)
    }

    /// That of the first letter in some `text`, outside any value that is isolated in it.
    pub fn of_first_letter(text: &str) -> Option<Self> {
        let mut depth = 0_usize;
        for character in text.chars() {
            match character {
                ISOLATE | ISOLATE_FROM_THE_RIGHT => depth += 1,
                END_OF_ISOLATE => depth = depth.saturating_sub(1),
                _ if depth == 0 && character.is_alphabetic() => return Self::of_letter(character),
                _ => {}
            }
        }
        None
    }

    /// Whether some `text` has a letter that runs this way.
    pub fn is_in(self, text: &str) -> bool {
        text.chars().any(|character| Self::of_letter(character) == Some(self))
    }

    /// The way that some `text` runs on a screen that runs this way. A sentence in Arabic may start with
    /// a Latin word, and a word that somebody has typed runs its own way on any screen.
    #[must_use]
    pub fn of_text_on_screen(self, text: &str) -> Self {
        let is_the_screens_own = Self::RightToLeft.is_in(text) || text.contains(is_isolating);
        match self {
            Self::RightToLeft if is_the_screens_own => self,
            _ => Self::of_first_letter(text).unwrap_or_default(),
        }
    }

    /// A `value` as it goes into a sentence that runs this way: isolated, if it could upset the order.
    pub(super) fn embed(self, value: String) -> String {
        // A message may select on a name such as `times-tables`, which would not match with marks on it.
        let is_a_key = value.starts_with(|first: char| first.is_ascii_alphabetic())
            && value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let is_own_letter = |end: Option<char>| end.and_then(Self::of_letter) == Some(self);
        let is_own_phrase =
            is_own_letter(value.chars().next()) && is_own_letter(value.chars().last());
        let is_safe = match self {
            Self::LeftToRight => !Self::RightToLeft.is_in(&value),
            Self::RightToLeft => {
                is_a_key || is_own_phrase || value.bytes().all(|byte| byte.is_ascii_digit())
            }
        };
        if is_safe {
            return value;
        }
        let start = match self.of_text_on_screen(&value) {
            Self::LeftToRight => ISOLATE,
            Self::RightToLeft => ISOLATE_FROM_THE_RIGHT,
        };
        format!("{start}{value}{END_OF_ISOLATE}")
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{LeftToRight, RightToLeft};

    #[test]
    fn a_sentence_runs_its_screens_way_and_a_word_its_own() {
        let sentence = format!("{} won!", LeftToRight.embed("שרה".into()));
        assert_eq!(LeftToRight.of_text_on_screen(&sentence), LeftToRight);
        assert_eq!(LeftToRight.of_text_on_screen("שלום!"), RightToLeft);
        assert_eq!(RightToLeft.of_text_on_screen("Parlour مشغول"), RightToLeft);
        assert_eq!(RightToLeft.of_text_on_screen("the dog!"), LeftToRight);
        assert_eq!(RightToLeft.of_text_on_screen("10 − 7"), LeftToRight);
    }

    #[test]
    fn only_what_could_upset_the_order_is_isolated() {
        assert_eq!(LeftToRight.embed("4x6".into()), "4x6");
        // A phrase with nothing in it but values has no first letter to go by.
        assert!(
            RightToLeft
                .embed("\u{2068}α\u{2069}: \u{2068}β\u{2069}".into())
                .starts_with('\u{2067}')
        );
        assert_eq!(RightToLeft.embed("4x6".into()), "\u{2068}4x6\u{2069}");
        assert_eq!(
            ["05", "times-tables"].map(|value| RightToLeft.embed(value.into())),
            ["05", "times-tables"]
        );
    }
}
