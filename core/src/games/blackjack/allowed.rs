//! Which commands are allowed, and what they cost. None of it depends on anything hidden.

use alloc::vec::Vec;

use super::{Action, Cell, Chips, Command, DealerStep, Hand, Insurance, Phase, TableRules, View};
use crate::words::{Choice, Message, Worded};
use crate::{Seat, message};

/// Why a [`Command`] is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is waiting for something else.
    WrongTime(Phase),
    /// The table does not take that bet.
    NotABet,
    /// The seat cannot pay.
    TooFewChips {
        /// The cost.
        needed: Chips,
        /// What the seat has.
        held: Chips,
    },
    /// The hand has been hit.
    NotTwoCards(Action),
    /// The cards differ in value.
    NotAPair,
    /// The seat has as many hands as it may.
    SplitLimit(u8),
    /// The table has no surrender.
    NoSurrender,
    /// The hand came from a split.
    SurrenderAfterSplit,
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::WrongTime(phase) => match phase {
                Phase::Betting { .. } => message!("blackjack-time-to-bet"),
                Phase::Insurance { .. } => message!("blackjack-time-to-insure"),
                Phase::Playing { .. } => message!("blackjack-time-to-play"),
                Phase::Dealer { .. } => message!("blackjack-time-for-dealer"),
                Phase::Over => message!("blackjack-time-over"),
            },
            Self::NotABet => message!(
                "blackjack-refusal-not-a-bet",
                least = Chips::LEAST_BET,
                most = Chips::MOST_BET
            ),
            Self::TooFewChips { needed, held } => {
                message!("blackjack-refusal-too-few-chips", needed, held)
            }
            Self::NotTwoCards(action) => {
                message!("blackjack-refusal-not-two-cards", action = Command::Act(*action))
            }
            Self::NotAPair => message!("blackjack-refusal-not-a-pair"),
            Self::SplitLimit(hands) => message!("blackjack-refusal-split-limit", hands),
            Self::NoSurrender => message!("blackjack-refusal-no-surrender"),
            Self::SurrenderAfterSplit => message!("blackjack-refusal-surrender-after-split"),
        }
    }
}

/// A command that has been allowed, with whose it is.
pub(super) enum Move {
    Bet { seat: Seat, stake: Chips },
    Insurance { seat: Seat, is_wanted: bool },
    Act { seat: Seat, hand: usize, action: Action },
    Dealer(DealerStep),
}

impl TableRules {
    /// Whether the rules allow an `action` on a `hand`, for a seat that has so many `hands` and
    /// enough chips.
    pub(crate) fn check_action(
        self,
        action: Action,
        hand: &Hand,
        hands: usize,
    ) -> Result<(), Refusal> {
        match action {
            Action::Hit | Action::Stand => Ok(()),
            Action::Surrender if !self.surrender => Err(Refusal::NoSurrender),
            _ if hand.cards.len() != 2 => Err(Refusal::NotTwoCards(action)),
            Action::Surrender if hand.split => Err(Refusal::SurrenderAfterSplit),
            Action::Split if !hand.is_pair() => Err(Refusal::NotAPair),
            Action::Split if hands >= self.split_to.into() => {
                Err(Refusal::SplitLimit(self.split_to))
            }
            Action::Double | Action::Split | Action::Surrender => Ok(()),
        }
    }
}

impl View {
    /// Whether `command` is allowed now and, if not, why not.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.allow(command).map(drop)
    }

    /// Where a chart has the hand in play, if there is one.
    pub fn cell(&self) -> Option<Cell> {
        Some(Cell::of(self.active_hand()?, self.dealer.cards[0].rank, |action| self.allows(action)))
    }

    pub(super) fn allows(&self, action: Action) -> bool {
        self.check(Command::Act(action)).is_ok()
    }

    pub(super) fn allow(&self, command: Command) -> Result<Move, Refusal> {
        match (self.phase, command) {
            (Phase::Betting { .. }, Command::Bet(bet)) if !bet.is_a_bet() => Err(Refusal::NotABet),
            (Phase::Betting { seat }, Command::Bet(stake)) => {
                self.check_chips(seat, stake).map(|()| Move::Bet { seat, stake })
            }
            (Phase::Insurance { seat }, Command::Insure | Command::Decline) => {
                Ok(Move::Insurance { seat, is_wanted: command == Command::Insure })
            }
            (Phase::Playing { seat, hand }, Command::Act(action)) => {
                let hands = &self.places[seat.0].hands;
                self.terms.rules.check_action(action, &hands[hand], hands.len())?;
                if matches!(action, Action::Double | Action::Split) {
                    self.check_chips(seat, hands[hand].stake)?;
                }
                Ok(Move::Act { seat, hand, action })
            }
            (Phase::Dealer { step }, Command::Dealer(given)) if given == step => {
                Ok(Move::Dealer(step))
            }
            (phase, _) => Err(Refusal::WrongTime(phase)),
        }
    }

    fn check_chips(&self, seat: Seat, needed: Chips) -> Result<(), Refusal> {
        let held = self.chips[seat.0];
        if held >= needed { Ok(()) } else { Err(Refusal::TooFewChips { needed, held }) }
    }

    pub(super) fn legal(&self) -> Vec<Command> {
        let actions = Action::ALL.iter().copied().map(Command::Act);
        let all = Chips::bets().map(Command::Bet).chain([Command::Insure, Command::Decline]);
        all.chain(actions).filter(|&command| self.check(command).is_ok()).collect()
    }

    /// What a choice about insurance or a hand would do just now, in a phrase.
    pub fn effect_of(&self, command: Command) -> Option<Message> {
        let seat = self.phase.seat()?;
        Some(match (command, self.active_hand()) {
            (Command::Insure, _) => {
                let cost = self.insurance_cost(seat);
                message!("blackjack-effect-insure", cost, winnings = Insurance::winnings(cost))
            }
            (Command::Decline, _) => message!("blackjack-effect-decline"),
            (Command::Act(action), Some(Hand { cards, stake, .. })) => match action {
                Action::Hit => message!("blackjack-effect-hit"),
                Action::Stand => message!("blackjack-effect-stand", points = cards.total().points),
                Action::Double => message!("blackjack-effect-double", stake),
                Action::Split => message!("blackjack-effect-split", stake),
                Action::Surrender => {
                    message!("blackjack-effect-surrender", refund = Hand::refund_on(*stake))
                }
            },
            _ => return None,
        })
    }

    /// Whether a seat has the chips for a bet.
    pub fn can_bet(&self, seat: Seat) -> bool {
        self.chips[seat.0] >= Chips::LEAST_BET
    }

    /// The largest bet that a seat can make.
    pub fn largest_bet(&self, seat: Seat) -> Chips {
        Chips::bets().take_while(|&bet| bet <= self.chips[seat.0]).last().unwrap_or_default()
    }

    /// A seat's last bet again, or as much of it as the seat can pay.
    pub fn repeat_bet(&self, seat: Seat) -> Chips {
        self.places[seat.0].last_bet.min(self.largest_bet(seat))
    }

    /// What insurance costs a seat that has a hand.
    pub fn insurance_cost(&self, seat: Seat) -> Chips {
        Insurance::cost(self.places[seat.0].last_bet)
    }

    pub(super) fn can_insure(&self, seat: Seat) -> bool {
        !self.places[seat.0].hands.is_empty() && self.chips[seat.0] >= self.insurance_cost(seat)
    }
}
