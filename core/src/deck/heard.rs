//! What is heard as a tile turns.

use alloc::string::String;

use super::{Face, FaceKind, LanguageTag, Media};
use crate::words::is_control;

/// What is heard of a face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// A recording, or a built-in sound.
    Sound(Media),
    /// A voice.
    Speech(Phrase),
}

/// Something for a voice to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// Plain words, with nothing that a speech program would take for markup.
    pub text: String,
    /// No voice of another language will do.
    pub language: LanguageTag,
}

impl Face {
    /// What is heard as it turns. A recording wins over a voice.
    pub fn heard(&self) -> Option<Heard> {
        self.sound().cloned().map(Heard::Sound).or_else(|| self.phrase().map(Heard::Speech))
    }

    /// What a voice would say of it. A picture with no caption keeps its label to itself.
    pub fn phrase(&self) -> Option<Phrase> {
        let language = self.language().filter(|language| language.is_spoken())?;
        // Most kanji can be read in several ways, and kana in only one.
        let words =
            self.reading().filter(|reading| reading.contains(is_kana)).unwrap_or(self.label());
        // eSpeak and macOS obey what is in double brackets, and browsers may read tags as SSML.
        let text =
            words.replace(|c| is_control(c) || matches!(c, '[' | ']' | '<' | '>' | '_'), " ");
        let has_something_to_say =
            self.kind() != FaceKind::Picture && text.contains(char::is_alphanumeric);
        has_something_to_say.then(|| Phrase { text: text.trim().into(), language })
    }
}

/// Whether it is hiragana or katakana.
pub fn is_kana(character: char) -> bool {
    matches!(character, '\u{3041}'..='\u{30ff}')
}
