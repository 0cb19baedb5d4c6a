//! What players see happen.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use serde::Serialize;

use super::{Chips, Outcome, Settlement, ShuffleRule, Total, View};
use crate::Seat;
use crate::cards::Card;
use crate::words::{count, list};

/// Something that everybody at the table saw. A `hand` is an index into its seat's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields mean the same in every event")]
pub enum Event {
    /// A seat made its bet.
    Bet { seat: Seat, stake: Chips },
    /// A hand got one of its first two cards.
    Dealt { seat: Seat, hand: usize, card: Card },
    /// The dealer got a card face up.
    Upcard { card: Card },
    /// The dealer got a card face down.
    HoleCard,
    /// A seat took insurance.
    Insured { seat: Seat, stake: Chips },
    /// A seat did not.
    Declined { seat: Seat },
    /// The dealer looked at the hole card.
    Peeked { blackjack: bool },
    /// A seat's insurance was paid or taken.
    InsuranceSettled {
        seat: Seat,
        stake: Chips,
        #[serde(flatten)]
        settlement: Settlement,
    },
    /// A hand took a card.
    Hit {
        seat: Seat,
        hand: usize,
        card: Card,
        #[serde(flatten)]
        total: Total,
    },
    /// A hand took no more.
    Stood {
        seat: Seat,
        hand: usize,
        #[serde(flatten)]
        total: Total,
    },
    /// A hand doubled its stake and took its last card.
    Doubled {
        seat: Seat,
        hand: usize,
        card: Card,
        #[serde(flatten)]
        total: Total,
    },
    /// A hand became two.
    Split { seat: Seat, hand: usize },
    /// A seat gave its hand up.
    Surrendered { seat: Seat },
    /// The dealer turned the hole card up.
    Revealed {
        card: Card,
        #[serde(flatten)]
        total: Total,
    },
    /// The dealer took a card.
    Drew {
        card: Card,
        #[serde(flatten)]
        total: Total,
    },
    /// A hand was paid or taken.
    Settled {
        seat: Seat,
        hand: usize,
        stake: Chips,
        #[serde(flatten)]
        settlement: Settlement,
    },
    /// Cards went into the shoe.
    Shuffled { cards: Shuffled },
    /// The game ended.
    Finished,
}

/// Which cards were shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shuffled {
    /// All of them, between rounds.
    All,
    /// Those of earlier rounds, because the shoe ran out in this one.
    Discards,
    /// A deck lent for one round, because every card was on the table.
    ExtraDeck,
}

impl Event {
    /// The card that came into view, if one did.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Dealt { card, .. }
            | Self::Upcard { card }
            | Self::Hit { card, .. }
            | Self::Doubled { card, .. }
            | Self::Revealed { card, .. }
            | Self::Drew { card, .. } => Some(card),
            _ => None,
        }
    }

    pub(super) fn sentence(self, view: &View) -> Option<String> {
        let names = &view.names;
        Some(match self {
            Self::Bet { .. } | Self::Dealt { .. } | Self::Upcard { .. } | Self::HoleCard => {
                return None;
            }
            Self::Insured { seat, stake } => {
                format!("{} took insurance for {stake}.", &names[seat])
            }
            Self::Declined { seat } => format!("{} declined insurance.", &names[seat]),
            Self::Peeked { blackjack: true } => "The dealer peeked, and has blackjack.".into(),
            Self::Peeked { blackjack: false } => "The dealer peeked: no blackjack.".into(),
            Self::InsuranceSettled { seat, stake, settlement } => {
                format!("{} {} on insurance.", &names[seat], settlement.gain_on(stake))
            }
            Self::Hit { seat, card, total, .. } => {
                format!("{} hit and got {}", &names[seat], making(card, total))
            }
            Self::Stood { seat, total, .. } => format!("{} stood on {total}.", &names[seat]),
            Self::Doubled { seat, card, total, .. } => {
                format!("{} doubled and got {}", &names[seat], making(card, total))
            }
            Self::Split { seat, .. } => format!("{} split.", &names[seat]),
            Self::Surrendered { seat } => format!("{} surrendered.", &names[seat]),
            Self::Revealed { card, total } => {
                format!("The dealer turned up {}", making(card, total))
            }
            Self::Drew { card, total } => format!("The dealer drew {}", making(card, total)),
            Self::Settled { seat, hand, stake, settlement } => {
                let which = match view.places[seat.0].hands.len() {
                    0 | 1 => String::new(),
                    _ => format!(" on hand {}", hand + 1),
                };
                let how = match settlement.outcome {
                    Outcome::Blackjack => " with a blackjack!",
                    Outcome::Push => ", and kept the bet.",
                    Outcome::Win | Outcome::Loss | Outcome::Bust | Outcome::Surrender => ".",
                };
                format!("{} {}{which}{how}", &names[seat], settlement.gain_on(stake))
            }
            Self::Shuffled { cards } => {
                return shuffled(cards, view.terms.rules.shuffle).map(Into::into);
            }
            Self::Finished => ending(view),
        })
    }
}

fn making(card: Card, total: Total) -> String {
    format!("{card}, making {total}{}.", if total.is_bust() { ": bust" } else { "" })
}

fn shuffled(cards: Shuffled, when: ShuffleRule) -> Option<&'static str> {
    match (cards, when) {
        (Shuffled::All, ShuffleRule::EveryRound) => None,
        (Shuffled::All, ShuffleRule::CutCard) => {
            Some("The cut card came out, so the shoe was shuffled.")
        }
        (Shuffled::Discards, _) => Some("The shoe ran out, so the discards were shuffled."),
        (Shuffled::ExtraDeck, _) => Some("Every card is on the table, so a spare deck was opened."),
    }
}

fn ending(view: &View) -> String {
    let start = view.terms.starting_chips;
    let standings: Vec<String> = (view.names.iter().zip(&view.chips))
        .map(|((_, name), chips)| {
            let difference = chips.0.abs_diff(start.0);
            let change = match chips.cmp(&start) {
                Ordering::Greater => format!("{difference} up"),
                Ordering::Equal => "even".into(),
                Ordering::Less => format!("{difference} down"),
            };
            format!("{name} finished with {} ({change})", count(chips, "chip", "chips"))
        })
        .collect();
    let why = if view.round < view.terms.rounds { ", with too few chips left to bet" } else { "" };
    let rounds = count(view.round, "round", "rounds");
    format!("The game is over after {rounds}{why}. {}.", list(standings, "and"))
}
