//! What is remembered between runs, in `settings.json`.

use parlour_host::{JsonFault, JsonText};
use serde::Serialize;

use crate::games::LastChoices;
use crate::services::preferences::Preferences;

/// The fields of both parts lie side by side in the file.
#[derive(Clone, Default, PartialEq, Serialize)]
pub(super) struct Settings {
    #[serde(flatten)]
    pub(super) preferences: Preferences,
    #[serde(flatten)]
    pub(super) last_choices: LastChoices,
}

impl Settings {
    /// Each part is read by itself, since serde loses the line of a mistake in a flattened one.
    pub(super) fn parse(json: &JsonText<'_>) -> Result<Self, JsonFault> {
        Ok(Self { preferences: json.parse()?, last_choices: json.parse()? })
    }
}
