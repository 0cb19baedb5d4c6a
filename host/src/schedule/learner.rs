//! Who is learning.

use std::str::FromStr;

use parlour_core::message;
use parlour_core::words::{Message, Worded, is_control};
use serde::{Deserialize, Serialize};

use crate::decks::{cleaned, folded};
use crate::words::english;

/// One of the people who share a device. The default one has no name. The case of a name never
/// matters.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Learner(String);

impl Learner {
    /// The characters that a name may have.
    pub const LONGEST_NAME: usize = 100;

    /// The learner whose name has been `typed`. Somebody who types the name that is shown for the default
    /// learner means that one.
    pub fn called(typed: &str, name_of_default: &str) -> Result<Self, Message> {
        let name = cleaned(&typed.replace(is_control, " "));
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(message!("learner-too-long", most = Self::LONGEST_NAME));
        }
        // The terminal's name for the default learner stands in every language, since they share a store.
        let is_default = [name_of_default, "me"].map(folded).contains(&folded(&name));
        Ok(if is_default { Self::default() } else { Self(name) })
    }

    /// The name as it was typed, which is empty for the default learner.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// What the learner's answers are kept under.
    pub(crate) fn key(&self) -> String {
        folded(&self.0)
    }
}

impl PartialEq for Learner {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.key() == other.key()
    }
}

impl FromStr for Learner {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Self::called(text, "")
    }
}

impl TryFrom<String> for Learner {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse().map_err(english)
    }
}

impl Worded for Learner {
    fn message(&self) -> Message {
        if self.0.is_empty() { message!("learner-unnamed") } else { Message::verbatim(&self.0) }
    }
}
