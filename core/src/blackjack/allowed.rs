//! Which commands are allowed, and what they cost. None of it depends on anything hidden.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Action, Chips, Command, DealerStep, Hand, Insurance, Phase, View};
use crate::Seat;
use crate::words::Choice;

/// Why a [`Command`] is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game is waiting for something else.
    #[error("{}", match .0 {
        Phase::Betting { .. } => "it is time to bet",
        Phase::Insurance { .. } => "it is time to insure or decline",
        Phase::Playing { .. } => "it is time to play the hand",
        Phase::Dealer { .. } => "it is the dealer's turn",
        Phase::Over => "the game is over",
    })]
    WrongTime(Phase),
    /// The table does not take that bet.
    #[error("a bet is a multiple of {0}, from {0} to {1}", Chips::LEAST_BET, Chips::MOST_BET)]
    NotABet,
    /// The seat cannot pay.
    #[error("that takes {needed} chips, and you have {held}")]
    TooFewChips {
        /// The cost.
        needed: Chips,
        /// What the seat has.
        held: Chips,
    },
    /// The hand has been hit.
    #[error("you can {} only on a hand's first two cards", .0.name())]
    NotTwoCards(Action),
    /// The cards differ in value.
    #[error("only two cards of equal value can be split")]
    NotAPair,
    /// The seat has as many hands as it may.
    #[error("this table allows splitting to {0} hands at most")]
    SplitLimit(u8),
    /// The table has no surrender.
    #[error("this table does not allow surrender")]
    NoSurrender,
    /// The hand came from a split.
    #[error("a hand cannot be surrendered after a split")]
    SurrenderAfterSplit,
}

/// A command that has been allowed, with whose it is.
pub(super) enum Move {
    Bet { seat: Seat, stake: Chips },
    Insurance { seat: Seat, is_wanted: bool },
    Act { seat: Seat, hand: usize, action: Action },
    Dealer(DealerStep),
}

impl View {
    /// Whether `command` is allowed now and, if not, why not.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.allow(command).map(drop)
    }

    #[inline(always)]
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
                if !matches!(action, Action::Hit | Action::Stand) {
                    self.check_action(seat, &self.places[seat.0].hands[hand], action)?;
                }
                Ok(Move::Act { seat, hand, action })
            }
            (Phase::Dealer { step }, Command::Dealer(given)) if given == step => {
                Ok(Move::Dealer(step))
            }
            (phase, _) => Err(Refusal::WrongTime(phase)),
        }
    }

    fn check_action(&self, seat: Seat, hand: &Hand, action: Action) -> Result<(), Refusal> {
        let rules = self.terms.rules;
        let is_at_limit = || self.places[seat.0].hands.len() >= rules.split_to.into();
        match action {
            Action::Hit | Action::Stand => Ok(()),
            Action::Surrender if !rules.surrender => Err(Refusal::NoSurrender),
            _ if hand.cards.len() != 2 => Err(Refusal::NotTwoCards(action)),
            Action::Surrender if hand.split => Err(Refusal::SurrenderAfterSplit),
            Action::Surrender => Ok(()),
            Action::Split if !hand.is_pair() => Err(Refusal::NotAPair),
            Action::Split if is_at_limit() => Err(Refusal::SplitLimit(rules.split_to)),
            Action::Double | Action::Split => self.check_chips(seat, hand.stake),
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
    pub fn effect_of(&self, command: Command) -> Option<String> {
        let seat = self.phase.seat()?;
        Some(match (command, self.active_hand()) {
            (Command::Insure, _) => {
                let cost = self.insurance_cost(seat);
                format!(
                    "bet {cost} that the dealer has blackjack, to win {}",
                    Insurance::winnings(cost)
                )
            }
            (Command::Decline, _) => "play on without insurance".into(),
            (Command::Act(action), Some(Hand { cards, stake, .. })) => match action {
                Action::Hit => "take another card".into(),
                Action::Stand => format!("stop at {}", cards.total().points),
                Action::Double => format!("bet {stake} more, and take exactly one card"),
                Action::Split => {
                    format!("bet {stake} more, and play each card as a hand of its own")
                }
                Action::Surrender => {
                    format!("give the hand up, and get {} back", Hand::refund_on(*stake))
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
