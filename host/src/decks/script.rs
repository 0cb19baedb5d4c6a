//! Which writing a character or a cell is in.

use unicode_script::{Script, UnicodeScript};

/// A way of writing. Chinese characters and kana are one, since one word may have both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Writing {
    Latin,
    EastAsian,
    Emoji,
    Other(Script),
}

impl Writing {
    /// `None` for what every writing has, such as digits and punctuation.
    pub(super) fn of(character: char) -> Option<Self> {
        match character {
            'a'..='z' | 'A'..='Z' => Some(Self::Latin),
            '\0'..='\x7f' => None,
            '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}' => Some(Self::Emoji),
            _ => match character.script() {
                Script::Common | Script::Inherited | Script::Unknown => None,
                Script::Latin => Some(Self::Latin),
                Script::Han | Script::Hiragana | Script::Katakana => Some(Self::EastAsian),
                other => Some(Self::Other(other)),
            },
        }
    }

    /// That of its first letter that is not Latin, if it has one: "T恤" is Chinese.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        let mut writings = text.chars().filter_map(Self::of).take(4);
        let first = writings.clone().next();
        writings.find(|&writing| writing != Self::Latin).or(first)
    }
}

pub(super) fn is_han(character: char) -> bool {
    !character.is_ascii() && character.script() == Script::Han
}
