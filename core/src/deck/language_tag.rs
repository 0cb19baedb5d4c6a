//! The language that a side is spoken in.

use core::fmt;
use core::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::message;
use crate::words::Message;

/// A language as BCP 47 names it, such as `es`, `pt-BR` or `zh-Hant`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct LanguageTag(ArrayString<12>);

impl LanguageTag {
    /// BCP 47's tag for what is in no language.
    const UNSPOKEN: &str = "zxx";

    /// For a side that somebody has said is not to be spoken.
    pub fn unspoken() -> Self {
        Self(ArrayString::from(Self::UNSPOKEN).unwrap_or_default())
    }

    /// Whether a voice is to say it.
    pub fn is_spoken(self) -> bool {
        self.as_str() != Self::UNSPOKEN
    }

    /// The whole tag.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The language without its script or its region: `pt`.
    pub fn primary(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }
}

/// It takes any case, and `pt_BR`. Only letters, digits and hyphens get through.
impl FromStr for LanguageTag {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let refusal = || message!("not-a-language", given = text);
        let mut tag = ArrayString::new();
        for (place, subtag) in text.trim().split(['-', '_']).enumerate() {
            let is_letters = subtag.bytes().all(|byte| byte.is_ascii_alphabetic());
            let is_digits = subtag.bytes().all(|byte| byte.is_ascii_digit());
            // A region is in capitals, and a script starts with one.
            let capitals = match (place, subtag.len()) {
                (0, 2 | 3) if is_letters => 0,
                (1.., 2) if is_letters => 2,
                (1.., 3) if is_digits => 0,
                (1.., 4) if is_letters => 1,
                _ => return Err(refusal()),
            };
            let cased = subtag.char_indices().map(|(at, letter)| {
                if at < capitals {
                    letter.to_ascii_uppercase()
                } else {
                    letter.to_ascii_lowercase()
                }
            });
            for character in (place > 0).then_some('-').into_iter().chain(cased) {
                tag.try_push(character).map_err(|_| refusal())?;
            }
        }
        Ok(Self(tag))
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for LanguageTag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = alloc::string::String::deserialize(deserializer)?;
        tag.parse().map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&tag), &"language"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_tidied_and_can_never_be_an_option_or_a_path() {
        for (given, tag) in [("ES", "es"), (" pt_br", "pt-BR"), ("zh-hant-tw", "zh-Hant-TW")] {
            assert_eq!(given.parse::<LanguageTag>().unwrap().as_str(), tag);
        }
        for given in ["", "-w", "es -w x", "../x", "spanish", "é", "zh-Hant-Hant-Hant"] {
            assert!(given.parse::<LanguageTag>().is_err(), "{given}");
        }
    }
}
