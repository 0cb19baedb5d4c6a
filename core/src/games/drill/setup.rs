//! The opening of a drill.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::blackjack::{self, Hand, TableRules};
use crate::cards::Card;
use crate::message;
use crate::words::{Message, Worded};

/// The table, the learner, and the hands to come. Unchecked until a drill starts from it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub(super) rules: TableRules,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) learner: String,
    pub(super) hands: Vec<Prompt>,
}

/// A hand as it has just been dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    /// The player's.
    pub cards: [Card; 2],
    /// The dealer's.
    pub upcard: Card,
}

/// Why a setup is not a drill.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    /// A number in the rules is outside its limits.
    Rules(blackjack::SetupError),
    /// There are too few hands, or too many.
    Hands(usize),
    /// A hand is a blackjack, which has no choice to make.
    Blackjack,
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::Rules(error) => error.message(),
            Self::Hands(found) => message!("drill-setup-hands", found, most = *Setup::HANDS.end()),
            Self::Blackjack => message!("drill-setup-blackjack"),
        }
    }
}

impl Setup {
    /// How many hands a drill may have.
    pub const HANDS: RangeInclusive<usize> = 1..=1000;
    /// How many it has unless the learner says otherwise.
    pub const USUAL_HANDS: usize = 20;

    /// These very `hands`, for the default learner.
    pub fn of(rules: TableRules, hands: Vec<Prompt>) -> Self {
        Self { rules, learner: String::new(), hands }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        self.rules.check().map_err(SetupError::Rules)?;
        Self::check_length(self.hands.len())?;
        if self.hands.iter().any(|prompt| Hand::of(prompt.cards).is_blackjack()) {
            return Err(SetupError::Blackjack);
        }
        Ok(())
    }

    pub(super) fn check_length(hands: usize) -> Result<(), SetupError> {
        if Self::HANDS.contains(&hands) { Ok(()) } else { Err(SetupError::Hands(hands)) }
    }
}
