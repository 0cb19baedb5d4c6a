//! What each choice is worth.

use alloc::string::ToString;

use arrayvec::ArrayVec;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::games::blackjack::Command;

/// What each choice wins on average, for a bet of one and with best play afterwards. Best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Values(ArrayVec<(Command, f64), 5>);

impl Values {
    /// Of two choices that are worth the same, the earlier comes first.
    pub(super) fn new(choices: impl IntoIterator<Item = (Command, f64)>) -> Self {
        let mut choices: ArrayVec<_, _> = choices.into_iter().collect();
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(choices)
    }

    /// Every choice with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Command, f64)> {
        self.0.iter().copied()
    }

    /// The best choice and its value.
    pub fn best(&self) -> (Command, f64) {
        self.0[0]
    }

    /// How much less the choice that was `made` is worth than an `other`. It is never negative.
    pub(crate) fn cost_of(&self, made: Command, other: Command) -> f64 {
        self.of(other).zip(self.of(made)).map_or(0.0, |(other, made)| (other - made).max(0.0))
    }

    /// The value of `choice`, if it is one.
    pub fn of(&self, choice: Command) -> Option<f64> {
        self.iter().find(|&(command, _)| command == choice).map(|(_, value)| value)
    }
}

/// As `{"hit": -0.53, "stand": -0.54, "best": "hit"}`.
impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.iter()
            .try_for_each(|(choice, value)| map.serialize_entry(&choice.to_string(), &value))?;
        map.serialize_entry("best", &self.best().0)?;
        map.end()
    }
}
