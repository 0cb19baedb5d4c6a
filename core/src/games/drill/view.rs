//! What the player of a drill can see.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::{Command, Prompt, Refusal};
use crate::blackjack::{self, Action, Cards, Cell, Correction, Hand, TableRules, Total};
use crate::cards::Card;
use crate::learning::Evidence;
use crate::message;
use crate::words::{Choice, Message, Worded};

/// The hand that is being asked, and how the last one went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The table whose chart is being learned.
    pub rules: TableRules,
    /// Who is learning. It is empty for the default learner.
    #[serde(skip)]
    pub learner: String,
    /// The player's cards.
    #[serde(flatten)]
    pub cards: Cards,
    /// The dealer's card.
    pub upcard: Card,
    /// Which hand this is, from 1.
    pub hand: usize,
    /// How many there are.
    pub hands: usize,
    /// How many have been played by the chart.
    pub right: usize,
    /// What the drill is waiting for.
    #[serde(skip)]
    pub phase: Phase,
    /// The last answer, which may be to the hand before.
    #[serde(skip)]
    pub marked: Option<Marked>,
    /// Every answer so far.
    #[serde(skip)]
    pub evidence: Vec<Evidence>,
}

/// What a drill is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// An answer.
    Asking,
    /// Time for its mark to be read.
    Marked,
    /// Nothing.
    Over,
}

/// A hand that has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Marked {
    /// The hand.
    #[serde(flatten)]
    pub prompt: Prompt,
    /// Where the chart has it.
    #[serde(skip)]
    pub cell: Cell,
    /// What the chart says.
    #[serde(skip)]
    pub answer: Action,
    /// What was wrong, if anything was.
    #[serde(flatten)]
    pub correction: Option<Correction>,
}

impl Marked {
    /// The hand without its suits: "10, 6 (16) against K".
    pub fn situation(&self) -> Message {
        Total::against(&self.prompt.cards.map(|card| card.rank), self.prompt.upcard.rank)
    }
}

impl Worded for Marked {
    fn message(&self) -> Message {
        let right = || {
            message!("drill-right", cell = self.cell, answer = blackjack::Command::Act(self.answer))
        };
        self.correction.map_or_else(right, Message::from)
    }
}

impl View {
    /// Whether `command` is allowed now and, if not, why not.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match (self.phase, command) {
            (Phase::Asking, Command::Answer(action)) => {
                self.check_action(action).map_err(Refusal::Action)
            }
            (Phase::Asking, Command::Next) => Err(Refusal::Unanswered),
            (Phase::Marked, Command::Next) => Ok(()),
            (Phase::Marked | Phase::Over, _) => Err(Refusal::Answered),
        }
    }

    /// Whether the table allows an `action` on the hand on show.
    pub fn check_action(&self, action: Action) -> Result<(), blackjack::Refusal> {
        self.rules.check_action(action, &Hand::of(self.prompt().cards), 1)
    }

    /// The actions that it allows.
    pub fn actions(&self) -> Vec<Action> {
        Action::ALL.iter().copied().filter(|&action| self.check_action(action).is_ok()).collect()
    }

    /// Where the chart has the hand on show.
    pub fn cell(&self) -> Cell {
        Cell::of(&Hand::of(self.prompt().cards), self.upcard.rank, |action| {
            self.check_action(action).is_ok()
        })
    }

    /// How many hands have been answered.
    pub fn answered(&self) -> usize {
        self.evidence.len()
    }

    pub(super) fn prompt(&self) -> Prompt {
        Prompt { cards: [self.cards[0], self.cards[1]], upcard: self.upcard }
    }
}
