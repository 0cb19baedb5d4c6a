//! Hints during a game and a review after it, from nothing but what the players could see.

use alloc::vec::{self, Vec};

use serde::Serialize;

use crate::words::{Message, Worded};
use crate::{Game, Next, Ranking, Seat, Table, message};

/// A game's coach. Like a computer player, it is never handed the secrets.
pub trait Coach: Game + Send + 'static {
    /// Advice on the next move.
    type Hint: Clone + Send + Serialize;
    /// How a game was played.
    type Review: Serialize + Send;

    /// Whether going over a game before its end gives nothing away.
    const REVIEWS_EARLY: bool = false;

    /// Whether the seat to move can have a hint, without working one out.
    fn check_hint(_view: &Self::View) -> Result<(), NoHint> {
        Ok(())
    }

    /// Advice for the seat to move. An `earlier` hint from the same game may save work.
    fn hint(view: &Self::View, earlier: Option<&Self::Hint>) -> Result<Self::Hint, NoHint>;

    /// Goes over a game. It may take a few tenths of a second.
    fn review(replay: Replay<Self>) -> Self::Review;

    /// The gist of a review, in a sentence or two.
    fn verdict(review: &Self::Review) -> Message;
}

/// Why there is no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHint {
    /// The game is Memory.
    Memory,
    /// It is an exercise.
    Exercise,
    /// It is a drill, which has the chart instead.
    Drill,
    /// Only a bet is wanted.
    Betting,
    /// No person has a move to make.
    NoMove,
}

impl Worded for NoHint {
    fn message(&self) -> Message {
        match self {
            Self::Memory => message!("no-hint-memory"),
            Self::Exercise => message!("no-hint-exercise"),
            Self::Drill => message!("no-hint-drill"),
            Self::Betting => message!("no-hint-betting"),
            Self::NoMove => message!("no-hint-no-move"),
        }
    }
}

/// A game that cannot be reviewed yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooEarly;

impl Worded for TooEarly {
    fn message(&self) -> Message {
        message!("review-too-early")
    }
}

/// A game played again from its opening. It shows only what the players saw at the time.
pub struct Replay<G: Game> {
    game: G,
    moves: vec::IntoIter<G::Command>,
    latest: Vec<G::Event>,
    pupils: Vec<Seat>,
}

impl<G: Game> Replay<G> {
    /// The seats to review: the people's, or all of them if there are none.
    pub fn pupils(&self) -> &[Seat] {
        &self.pupils
    }

    /// What everybody saw before the next move.
    pub fn view(&self) -> &G::View {
        self.game.view()
    }

    /// The next move, if there is one.
    pub fn upcoming(&self) -> Option<G::Command> {
        self.moves.as_slice().first().cloned()
    }

    /// Makes the next move, and returns what it showed.
    pub fn advance(&mut self) -> Option<&[G::Event]> {
        self.latest.clear();
        self.game.apply(self.moves.next()?, &mut self.latest).ok()?;
        Some(&self.latest)
    }
}

impl<G: Coach> Table<G> {
    /// The game from its opening, for [`Coach::review`]. It can be sent to another thread.
    #[expect(clippy::missing_panics_doc, reason = "the setup has started a game before")]
    pub fn replay(&self) -> Result<Replay<G>, TooEarly> {
        if self.next() != Next::Over && !G::REVIEWS_EARLY {
            return Err(TooEarly);
        }
        let seats = (0..self.bots.len()).map(Seat);
        let is_all_computers = self.bots.iter().all(Option::is_some);
        Ok(Replay {
            game: G::start(&self.setup).expect("the setup is sound"),
            moves: self.moves.clone().into_iter(),
            latest: Vec::new(),
            pupils: seats.filter(|seat| is_all_computers || self.bots[seat.0].is_none()).collect(),
        })
    }

    /// Whether there is a hint to be had just now.
    pub fn check_hint(&self) -> Result<(), NoHint> {
        G::check_hint(self.view())?;
        if matches!(self.next(), Next::Person(_)) { Ok(()) } else { Err(NoHint::NoMove) }
    }

    /// Advice for the person whose turn it is, after which the game is not ranked.
    pub fn hint(&mut self, earlier: Option<&G::Hint>) -> Result<G::Hint, NoHint> {
        self.check_hint()?;
        let hint = G::hint(self.view(), earlier)?;
        self.origin.ranking.withdraw(Ranking::Hinted);
        Ok(hint)
    }
}
