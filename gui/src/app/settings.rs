//! What is remembered between runs, in `settings.json`.

use parlour_host::{JsonFault, JsonText};
use serde::{Deserialize, Serialize};

use crate::games::LastChoices;
use crate::services::preferences::Preferences;

/// The fields of all its parts lie side by side in the file.
#[derive(Clone, Default, PartialEq, Serialize)]
pub(super) struct Settings {
    #[serde(flatten)]
    pub(super) preferences: Preferences,
    #[serde(flatten)]
    pub(super) last_choices: LastChoices,
    #[serde(flatten)]
    pub(super) asked: Asked,
}

/// The decks whose languages have been asked for, the latest last.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Asked {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    languages_asked: Vec<String>,
}

impl Asked {
    pub(super) fn has(&self, deck: &str) -> bool {
        self.languages_asked.iter().any(|asked| asked == deck)
    }

    pub(super) fn note(&mut self, deck: &str) {
        const REMEMBERED: usize = 200;
        let asked = &mut self.languages_asked;
        asked.push(deck.into());
        asked.drain(..asked.len().saturating_sub(REMEMBERED));
    }
}

impl Settings {
    /// Each part is read by itself, since serde loses the line of a mistake in a flattened one.
    pub(super) fn parse(json: &JsonText<'_>) -> Result<Self, JsonFault> {
        Ok(Self { preferences: json.parse()?, last_choices: json.parse()?, asked: json.parse()? })
    }
}
