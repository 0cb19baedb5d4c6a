//! How a face names its picture or sound, without holding it.

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::cards::Card;
use crate::message;
use crate::words::{Message, Worded};

/// A picture or a sound. It prints and parses as `SOURCE:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "String")]
pub enum Media {
    /// The picture of an emoji, as in `emoji:🐶`.
    Emoji(Arc<str>),
    /// The picture of a playing card, as in `card:QH`.
    Card(Card),
    /// A sound that the front end makes itself, as in `synth:bell`.
    Synth(Arc<str>),
    /// A file, as in `sha256:…`. Its name cannot go stale or lead outside the media folder.
    File(ContentHash),
    /// A file that the host has found and not yet read, by a number of the host's own. It prints
    /// but never parses, since it means nothing once the program has ended.
    Unread(u64),
}

/// The SHA-256 of a file, as 64 lower-case hexadecimal digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ContentHash(Arc<str>);

/// Text that is not a [`Media`] name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseMediaError;

impl Worded for ParseMediaError {
    fn message(&self) -> Message {
        message!("not-media")
    }
}

impl fmt::Display for ContentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<[u8; 32]> for ContentHash {
    fn from(digest: [u8; 32]) -> Self {
        Self(digest.map(|byte| alloc::format!("{byte:02x}")).concat().into())
    }
}

impl FromStr for ContentHash {
    type Err = ParseMediaError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        let is_hash =
            digits.len() == 64 && digits.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'));
        is_hash.then(|| Self(digits.into())).ok_or(ParseMediaError)
    }
}

impl Media {
    /// Whether it is somebody's own file.
    pub fn is_file(&self) -> bool {
        matches!(self, Self::File(_) | Self::Unread(_))
    }

    /// The hash of that file, once it has been read.
    pub fn content_hash(&self) -> Option<&ContentHash> {
        if let Self::File(hash) = self { Some(hash) } else { None }
    }
}

impl fmt::Display for Media {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Emoji(emoji) => write!(f, "emoji:{emoji}"),
            Self::Card(card) => write!(f, "card:{}", card.code()),
            Self::Synth(name) => write!(f, "synth:{name}"),
            Self::File(hash) => write!(f, "sha256:{hash}"),
            Self::Unread(number) => write!(f, "unread:{number}"),
        }
    }
}

impl FromStr for Media {
    type Err = ParseMediaError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':') {
            Some(("emoji", emoji)) => Ok(Self::Emoji(emoji.into())),
            Some(("card", card)) => card.parse().map(Self::Card).map_err(|_| ParseMediaError),
            Some(("synth", name)) => Ok(Self::Synth(name.into())),
            Some(("sha256", digits)) => digits.parse().map(Self::File),
            _ => Err(ParseMediaError),
        }
    }
}

impl From<Media> for String {
    fn from(media: Media) -> Self {
        media.to_string()
    }
}

impl<'de> Deserialize<'de> for Media {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&name), &"media"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_survive_parsing_and_printing() {
        for name in [
            "emoji:🐶",
            "emoji:🇫🇷",
            "card:10H",
            "synth:bell",
            &alloc::format!("sha256:{}", "0f".repeat(32)),
        ] {
            assert_eq!(name.parse::<Media>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn a_hash_is_never_a_path() {
        let climbing = alloc::format!("sha256:{}a", "../".repeat(21));
        for name in [&climbing, "sha256:0f", "card:1H", "dog.png", "unread:1"] {
            assert_eq!(name.parse::<Media>(), Err(ParseMediaError), "{name}");
        }
    }
}
