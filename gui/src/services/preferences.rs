//! How the player likes things shown, heard and paced. These types are fields of `settings.json`.

use eframe::egui::ThemePreference;
use parlour_host::words::Locale;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// `None` is that of the system or the browser.
    #[serde(deserialize_with = "language_if_known")]
    pub(crate) language: Option<Locale>,
    pub(crate) theme: Theme,
    pub(crate) text_size: TextSize,
    pub(crate) sound: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) misses: Misses,
    pub(crate) found_pairs: FoundPairs,
}

/// A language that only a later release has counts as no choice.
fn language_if_known<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<Locale>, D::Error> {
    Ok(Locale::first_among(Option::<String>::deserialize(stored)?))
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            text_size: TextSize::Normal,
            sound: true,
            reduced_motion: false,
            misses: Misses::Click,
            found_pairs: FoundPairs::Keep,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl From<Theme> for ThemePreference {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::System,
            Theme::Light => Self::Light,
            Theme::Dark => Self::Dark,
        }
    }
}

/// Type and controls grow as far as the window has room for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TextSize {
    Normal,
    Large,
    Largest,
}

/// What turns a missed pair back.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Misses {
    Click,
    Timer,
}

/// What becomes of a pair once it is found. The other tiles never move.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FoundPairs {
    Keep,
    Remove,
}
