//! Chooses among the voices of a system or a browser.

use parlour_core::deck::LanguageTag;
use parlour_core::message;
use parlour_core::words::Message;

/// A voice that is installed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    /// What its program knows it as.
    pub name: String,
    /// Its language as its program writes it, such as `es-MX` or `pt_BR`.
    pub language: String,
}

/// Why a phrase cannot be said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoVoice {
    /// There is no voice for its language.
    ForLanguage,
    /// There is only eSpeak, which has none that is any use.
    InEspeak,
    /// The voice for Japanese reads only kana.
    ForKanji,
    /// There is one, and it did not work.
    Failed,
}

impl NoVoice {
    /// What to tell the player of a phrase in the language with this `name`, and what to install.
    pub fn explanation(self, name: &Message) -> Message {
        match self {
            Self::InEspeak => message!("voice-none-in-espeak", name),
            Self::ForKanji => message!("voice-no-kanji"),
            Self::Failed => message!("voice-failed", name),
            Self::ForLanguage if cfg!(target_family = "wasm") => {
                message!("voice-none-in-page", name)
            }
            Self::ForLanguage if cfg!(target_os = "macos") => message!("voice-none-on-macos", name),
            Self::ForLanguage if cfg!(windows) => message!("voice-none-on-windows", name),
            Self::ForLanguage => message!("voice-none", name),
        }
    }
}

impl Voice {
    /// The first of some `voices` for exactly this `language`, or else the first for any variety of
    /// it. One for another language is never chosen.
    pub fn among(voices: &[Self], language: LanguageTag) -> Option<&Self> {
        let (wanted, variety) = (spoken_language(language.as_str()), tidied(language.as_str()));
        let mut fitting = voices.iter().filter(|voice| spoken_language(&voice.language) == wanted);
        fitting.clone().find(|voice| tidied(&voice.language) == variety).or_else(|| fitting.next())
    }
}

fn tidied(tag: &str) -> String {
    tag.to_lowercase().replace('_', "-")
}

/// One code for each language that systems have several for.
fn spoken_language(tag: &str) -> String {
    let tag = tidied(tag);
    match tag.split('-').next().unwrap_or_default() {
        // The voices of Hong Kong speak Cantonese.
        "zh" if tag.ends_with("-hk") || tag.contains("-yue") => "yue",
        "cmn" => "zh",
        "nb" => "no",
        "iw" => "he",
        "in" => "id",
        "tl" => "fil",
        primary => primary,
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_is_of_the_language_or_there_is_none() {
        let voices = ["en-US", "es_MX", "es-ES", "zh-HK", "zh-CN", "nb-NO", "fil-PH"]
            .map(|language| Voice { name: String::new(), language: language.into() });
        let cases = [
            ("es", Some("es_MX")),
            ("es-ES", Some("es-ES")),
            ("zh-Hant", Some("zh-CN")),
            ("yue", Some("zh-HK")),
            ("no", Some("nb-NO")),
            ("fi", None),
        ];
        for (tag, expected) in cases {
            let chosen = Voice::among(&voices, tag.parse().unwrap());
            assert_eq!(chosen.map(|voice| voice.language.as_str()), expected, "{tag}");
        }
    }
}
