//! What is agreed before a card is dealt.

use alloc::vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Chips, Total};
use crate::message;
use crate::words::{Choice, Message, Worded, commas};

/// The table's rules, and the length and stakes of the game. The default is the ranked table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// How the table plays.
    pub rules: TableRules,
    /// What each seat starts with.
    pub starting_chips: Chips,
    /// How many rounds the game lasts, unless the chips run out.
    pub rounds: u16,
}

impl Terms {
    /// What a seat may start with.
    pub const CHIPS: RangeInclusive<u32> = Chips::LEAST_BET.0..=1_000_000;
    /// How long a game may be.
    pub const ROUNDS: RangeInclusive<u16> = 1..=1000;
}

impl Default for Terms {
    fn default() -> Self {
        Self { rules: TableRules::default(), starting_chips: Chips(1000), rounds: 20 }
    }
}

/// The rules that differ from one table to another. They are worded as on the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableRules {
    /// The decks in the shoe.
    pub decks: u8,
    /// What the dealer does with a soft 17.
    pub soft17: Soft17,
    /// What a blackjack pays.
    pub pays: Payout,
    /// The most hands that one seat may split to.
    pub split_to: u8,
    /// Whether a first hand may be given up, after the dealer's peek, for half its bet.
    pub surrender: bool,
    /// When the shoe is shuffled.
    pub shuffle: ShuffleRule,
}

impl TableRules {
    /// How many decks a shoe may hold.
    pub const DECKS: RangeInclusive<u8> = 1..=8;
    /// The limits that splitting may have.
    pub const SPLIT_TO: RangeInclusive<u8> = 2..=4;

    /// Whether the dealer has to draw to this total.
    pub fn dealer_draws_to(self, total: Total) -> bool {
        total.points < 17 || (total.points == 17 && total.soft && self.soft17 == Soft17::Hit)
    }
}

#[cfg(test)]
impl TableRules {
    /// Every combination of the rules that a chart depends on.
    pub(crate) fn with_each_chart() -> alloc::vec::Vec<Self> {
        let mut all = vec![];
        for decks in Self::DECKS {
            for split_to in Self::SPLIT_TO {
                for &soft17 in Soft17::ALL {
                    let rules = Self { decks, soft17, split_to, ..Self::default() };
                    all.extend([rules, Self { surrender: true, ..rules }]);
                }
            }
        }
        all
    }
}

impl Default for TableRules {
    fn default() -> Self {
        Self {
            decks: 6,
            soft17: Soft17::Stand,
            pays: Payout::ThreeToTwo,
            split_to: 4,
            surrender: false,
            shuffle: ShuffleRule::CutCard,
        }
    }
}

impl Worded for TableRules {
    fn message(&self) -> Message {
        let mut rules = vec![
            message!("blackjack-rule-decks", decks = self.decks),
            message!("blackjack-rule-pays", odds = self.pays.name()),
            match self.soft17 {
                Soft17::Stand => message!("blackjack-rule-stands"),
                Soft17::Hit => message!("blackjack-rule-hits"),
            },
        ];
        if self.split_to != Self::default().split_to {
            rules.push(message!("blackjack-rule-split", hands = self.split_to));
        }
        if self.surrender {
            rules.push(message!("blackjack-rule-surrender"));
        }
        if self.shuffle == ShuffleRule::EveryRound {
            rules.push(message!("blackjack-rule-shuffle"));
        }
        commas(rules)
    }
}

/// What the dealer does with a 17 that counts an ace as 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Soft17 {
    /// Stops.
    Stand,
    /// Draws.
    Hit,
}

impl Choice for Soft17 {
    const ALL: &'static [Self] = &[Self::Stand, Self::Hit];

    fn name(self) -> &'static str {
        match self {
            Self::Stand => "stand",
            Self::Hit => "hit",
        }
    }
}

/// The odds that a blackjack is paid at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payout {
    /// 15 for a bet of 10.
    #[serde(rename = "3:2")]
    ThreeToTwo,
    /// 12 for a bet of 10.
    #[serde(rename = "6:5")]
    SixToFive,
}

impl Payout {
    /// What a blackjack wins on `stake`.
    pub fn winnings(self, stake: Chips) -> Chips {
        match self {
            Self::ThreeToTwo => stake.times(3, 2),
            Self::SixToFive => stake.times(6, 5),
        }
    }
}

impl Choice for Payout {
    const ALL: &'static [Self] = &[Self::ThreeToTwo, Self::SixToFive];

    fn name(self) -> &'static str {
        match self {
            Self::ThreeToTwo => "3:2",
            Self::SixToFive => "6:5",
        }
    }
}

/// When the shoe is shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShuffleRule {
    /// After the round that reaches three quarters of the way through it.
    CutCard,
    /// After every round.
    EveryRound,
}

impl Choice for ShuffleRule {
    const ALL: &'static [Self] = &[Self::CutCard, Self::EveryRound];

    fn name(self) -> &'static str {
        match self {
            Self::CutCard => "cut-card",
            Self::EveryRound => "every-round",
        }
    }
}
