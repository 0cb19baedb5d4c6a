//! What is remembered between runs, in `settings.json`.

use parlour_core::DeckId;
use parlour_core::deck::Languages;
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
    /// Each with the answer, which a file that is not kept has no other place for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    languages_asked: Vec<(DeckId, Languages)>,
}

impl Asked {
    /// `None` if it has not been asked.
    pub(super) fn answer_for(&self, deck: DeckId) -> Option<Languages> {
        self.languages_asked.iter().find(|(asked, _)| *asked == deck).map(|(_, answer)| *answer)
    }

    pub(super) fn note(&mut self, deck: DeckId, answer: Languages) {
        const REMEMBERED: usize = 200;
        let asked = &mut self.languages_asked;
        asked.retain(|(other, _)| *other != deck);
        asked.push((deck, answer));
        asked.drain(..asked.len().saturating_sub(REMEMBERED));
    }
}

impl Settings {
    /// Each part is read by itself, since serde loses the line of a mistake in a flattened one.
    pub(super) fn parse(json: &JsonText<'_>) -> Result<Self, JsonFault> {
        Ok(Self { preferences: json.parse()?, last_choices: json.parse()?, asked: json.parse()? })
    }
}
