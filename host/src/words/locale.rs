//! The languages that Parlour itself is translated into.

use parlour_core::deck::LanguageTag;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::direction::Direction;
use super::numerals::Numerals;

/// A language that Parlour has all its messages in. The words of a deck may be in any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale {
    tag: &'static str,
    own_name: &'static str,
    numerals: Numerals,
}

/// The text of the calling crate's Fluent file for a [`Locale`].
#[macro_export]
macro_rules! fluent_file {
    ($locale:expr) => {
        $crate::fluent_file!($locale, among "en", "ar", "de", "es", "fr", "ja", "pt", "uk", "zh")
    };
    ($locale:expr, among $($tag:literal),*) => {
        match $locale.tag() {
            $($tag => include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/", $tag, ".ftl")),)*
            _ => "",
        }
    };
}

impl Locale {
    /// The one that the others are translated from.
    pub const ENGLISH: Self = Self::new("en", "English", Numerals::DecimalPoint);

    /// In the order of a menu. Each is also listed in [`fluent_file!`].
    pub const ALL: [Self; 9] = [
        Self::new("de", "Deutsch", Numerals::DecimalComma),
        Self::ENGLISH,
        Self::new("es", "Español", Numerals::DecimalComma),
        Self::new("fr", "Français", Numerals::Spaced),
        Self::new("pt", "Português", Numerals::DecimalComma),
        Self::new("uk", "Українська", Numerals::Spaced),
        Self::new("ar", "العربية", Numerals::DecimalPoint),
        Self::new("zh", "简体中文", Numerals::DecimalPoint),
        Self::new("ja", "日本語", Numerals::DecimalPoint),
    ];

    const fn new(tag: &'static str, own_name: &'static str, numerals: Numerals) -> Self {
        Self { tag, own_name, numerals }
    }

    /// The first that there is of the languages that somebody `prefers`, such as `pt-BR` or `fr_CA`.
    pub fn first_among(prefers: impl IntoIterator<Item: AsRef<str>>) -> Option<Self> {
        prefers.into_iter().find_map(|tag| {
            let language = tag.as_ref().split(['-', '_', '.', '@']).next()?.trim();
            Self::ALL.into_iter().find(|locale| locale.tag.eq_ignore_ascii_case(language))
        })
    }

    /// The one that this computer's user prefers, or else English.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_the_system() -> Self {
        Self::first_among(sys_locale::get_locales()).unwrap_or_default()
    }

    /// Its BCP 47 tag, which its Fluent files are named for.
    pub fn tag(self) -> &'static str {
        self.tag
    }

    /// What it calls itself, so that somebody who reads no other can find it.
    pub fn own_name(self) -> &'static str {
        self.own_name
    }

    /// The way that its lines run.
    pub fn direction(self) -> Direction {
        Direction::of_first_letter(self.own_name).unwrap_or_default()
    }

    /// How it writes numbers.
    pub fn numerals(self) -> Numerals {
        self.numerals
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag)
    }
}

/// A language that only a later release has is read as English, so that the rest of its file still opens.
impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = LanguageTag::deserialize(deserializer)?;
        Ok(Self::first_among([tag.as_str()]).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_there_is_wins_whatever_its_region() {
        let first = |tags: &[&str]| Locale::first_among(tags).map(Locale::tag);
        assert_eq!(first(&["ca-ES", "es-419", "en"]), Some("es"));
        assert_eq!(first(&["pt_BR.UTF-8"]), Some("pt"));
        assert_eq!(first(&["zh-Hans-CN"]), Some("zh"));
        assert_eq!(first(&["en-GB", "de"]), Some("en"));
        assert_eq!(first(&["C", "", "esperanto", "pl"]), None);
    }
}
