//! What players see happen.

use core::cmp::Ordering;

use serde::Serialize;

use super::{Chips, Correction, Outcome, Settlement, ShuffleRule, Total, View};
use crate::cards::Card;
use crate::words::{Message, all_of};
use crate::{Seat, message};

/// Something that everybody at the table saw. A `hand` is an index into its seat's hands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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
    /// The play that follows is wrong. Only a game that has asked for corrections has these.
    Corrected {
        seat: Seat,
        #[serde(flatten)]
        correction: Correction,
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

    /// Its sentence, if it has one, with each card as `show` words it.
    pub fn sentence(self, view: &View, show: fn(Card) -> Message) -> Option<Message> {
        let names = &view.names;
        let making = |card, total: Total| {
            let card = show(card);
            if total.is_bust() {
                message!("blackjack-making-bust", card, total)
            } else {
                message!("blackjack-making", card, total)
            }
        };
        Some(match self {
            Self::Bet { .. }
            | Self::Dealt { .. }
            | Self::Upcard { .. }
            | Self::HoleCard
            | Self::Corrected { .. } => {
                return None;
            }
            Self::Insured { seat, stake } => {
                message!("blackjack-insured", stake, name = names[seat])
            }
            Self::Declined { seat } => message!("blackjack-declined", name = names[seat]),
            Self::Peeked { blackjack: true } => message!("blackjack-peeked-blackjack"),
            Self::Peeked { blackjack: false } => message!("blackjack-peeked"),
            Self::InsuranceSettled { seat, stake, settlement } => message!(
                "blackjack-insurance-settled",
                name = names[seat],
                gain = settlement.gain_on(stake)
            ),
            Self::Hit { seat, card, total, .. } => {
                message!("blackjack-did-hit", name = names[seat], card = making(card, total))
            }
            Self::Stood { seat, total, .. } => {
                message!("blackjack-stood", total, name = names[seat])
            }
            Self::Doubled { seat, card, total, .. } => {
                message!("blackjack-doubled", name = names[seat], card = making(card, total))
            }
            Self::Split { seat, .. } => message!("blackjack-did-split", name = names[seat]),
            Self::Surrendered { seat } => message!("blackjack-surrendered", name = names[seat]),
            Self::Revealed { card, total } => {
                message!("blackjack-revealed", card = making(card, total))
            }
            Self::Drew { card, total } => message!("blackjack-drew", card = making(card, total)),
            Self::Settled { seat, hand, stake, settlement } => {
                let (name, mut gain) = (&names[seat], settlement.gain_on(stake));
                if view.places[seat.0].hands.len() > 1 {
                    gain = message!("blackjack-gain-on-hand", gain, hand = hand + 1);
                }
                match settlement.outcome {
                    Outcome::Blackjack => message!("blackjack-settled-blackjack", name, gain),
                    Outcome::Push => message!("blackjack-settled-push", name, gain),
                    Outcome::Win | Outcome::Loss | Outcome::Bust | Outcome::Surrender => {
                        message!("blackjack-settled", name, gain)
                    }
                }
            }
            Self::Shuffled { cards } => return shuffled(cards, view.terms.rules.shuffle),
            Self::Finished => ending(view),
        })
    }
}

fn shuffled(cards: Shuffled, when: ShuffleRule) -> Option<Message> {
    Some(match (cards, when) {
        (Shuffled::All, ShuffleRule::EveryRound) => return None,
        (Shuffled::All, ShuffleRule::CutCard) => message!("blackjack-shuffled-all"),
        (Shuffled::Discards, _) => message!("blackjack-shuffled-discards"),
        (Shuffled::ExtraDeck, _) => message!("blackjack-shuffled-extra"),
    })
}

fn ending(view: &View) -> Message {
    let (start, rounds) = (view.terms.starting_chips, view.round);
    let standings = view.names.iter().map(|(seat, name)| {
        let chips = view.chips[seat.0];
        let difference = chips.0.abs_diff(start.0);
        let change = match chips.cmp(&start) {
            Ordering::Greater => message!("blackjack-up", difference),
            Ordering::Equal => message!("blackjack-even"),
            Ordering::Less => message!("blackjack-down", difference),
        };
        message!("blackjack-finished-with", name, chips, change)
    });
    let standings = all_of(standings);
    if rounds < view.terms.rounds {
        message!("blackjack-over-early", rounds, standings)
    } else {
        message!("blackjack-over", rounds, standings)
    }
}
