//! One game in a round, and the pupils who sit at it.

use parlour_core::class::Deal;
use parlour_core::deck::Face;
use parlour_core::exercise::{self, Exercise, Outcome};
use parlour_core::memory::Memory;
use parlour_core::words::Message;
use parlour_core::{Game, Rng, Seat, Turn, message};
use parlour_host::class::{PairTally, Sheet};

use super::roll::PupilId;
use crate::limits::MOST_MOVES;

pub(crate) struct Board {
    pub(crate) play: Play,
    /// The seat of a pupil who has been removed stays empty.
    pub(crate) seats: Vec<Option<PupilId>>,
    moves: usize,
}

pub(crate) enum Play {
    Memory(Box<Memory<Face>>),
    Exercise(Box<Exercise>),
}

/// A move that has been made.
pub(crate) enum Played {
    Memory(Move<Memory<Face>>),
    Exercise(Box<Move<Exercise>>),
}

/// A pupil's command, and the automatic moves that followed it.
pub(crate) struct Move<G: Game> {
    command: G::Command,
    pub(crate) events: Vec<G::Event>,
    /// The view before those, if there were any: a miss, or a mark. A page stays on it.
    pub(crate) paused: Option<G::View>,
}

impl<G: Game<View: Clone>> Move<G> {
    fn make(game: &mut G, command: G::Command) -> Result<Self, Message> {
        let (mut events, mut paused) = (Vec::new(), None);
        game.apply(command.clone(), &mut events)?;
        while let Turn::Automatic(next) = game.turn() {
            paused.get_or_insert_with(|| game.view().clone());
            game.apply(next, &mut events)?;
        }
        Ok(Self { command, events, paused })
    }
}

impl Played {
    /// The command in its one spelling.
    pub(crate) fn command(&self) -> String {
        match self {
            Self::Memory(made) => made.command.to_string(),
            Self::Exercise(made) => made.command.to_string(),
        }
    }
}

impl Board {
    /// A `deal` in an order of its own, with nobody at it yet.
    pub(crate) fn new(deal: &Deal, rng: &mut Rng) -> Result<Self, Message> {
        let play = match deal {
            Deal::Memory(setup) => {
                Play::Memory(Memory::start(&setup.in_another_order(rng))?.into())
            }
            Deal::Exercise(setup) => {
                Play::Exercise(Exercise::start(&setup.in_another_order(rng))?.into())
            }
        };
        Ok(Self { play, seats: Vec::new(), moves: 0 })
    }

    pub(crate) fn pupils(&self) -> impl Iterator<Item = PupilId> {
        self.seats.iter().flatten().copied()
    }

    pub(crate) fn seat_of(&self, pupil: PupilId) -> Option<Seat> {
        self.seats.iter().position(|&seated| seated == Some(pupil)).map(Seat)
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.play {
            Play::Memory(game) => game.turn() == Turn::Over,
            Play::Exercise(game) => game.turn() == Turn::Over,
        }
    }

    /// The pupil whose turn it is.
    pub(crate) fn mover(&self) -> Option<PupilId> {
        let seat = match &self.play {
            _ if self.is_over() => return None,
            Play::Memory(game) => game.view().turn,
            Play::Exercise(_) => Seat::FIRST,
        };
        self.seats.get(seat.0).copied().flatten()
    }

    /// The same, if there are other seats that wait for them.
    pub(crate) fn awaited(&self) -> Option<PupilId> {
        self.mover().filter(|_| self.seats.len() > 1)
    }

    /// How many pairs are done with, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        match &self.play {
            Play::Memory(game) => {
                (game.view().pairs_found().into(), game.view().layout.pairs().into())
            }
            Play::Exercise(game) => (game.view().done, game.view().total),
        }
    }

    /// The pairs that have been answered.
    pub(super) fn outcomes(&self) -> &[Outcome] {
        match &self.play {
            Play::Memory(_) => &[],
            Play::Exercise(game) => &game.view().outcomes,
        }
    }

    pub(crate) fn play(&mut self, pupil: PupilId, text: &str) -> Result<Played, Message> {
        if self.mover().is_some_and(|mover| mover != pupil) {
            return Err(message!("room-not-your-turn"));
        }
        if self.moves == MOST_MOVES {
            return Err(message!("room-too-many-moves", most = MOST_MOVES));
        }
        let played = match &mut self.play {
            Play::Memory(game) => Played::Memory(Move::make(&mut **game, text.parse()?)?),
            Play::Exercise(game) => match text.parse()? {
                exercise::Command::Overrule => return Err(message!("room-no-overruling")),
                command => Played::Exercise(Move::make(&mut **game, command)?.into()),
            },
        };
        self.moves += 1;
        self.pass_empty_seats();
        Ok(played)
    }

    pub(super) fn pass(&mut self) {
        if let Play::Memory(game) = &mut self.play {
            game.pass_turn();
        }
        self.pass_empty_seats();
    }

    pub(super) fn pass_empty_seats(&mut self) {
        if !self.is_over() && self.mover().is_none() && self.pupils().next().is_some() {
            self.pass();
        }
    }

    /// Has the seats of Memory called by these `names`.
    pub(super) fn name_seats(&mut self, names: &[&str]) {
        if let Play::Memory(game) = &mut self.play {
            game.seat_people(names);
        }
    }

    /// How a `pupil` of this `name` has done so far.
    pub(crate) fn sheet(&self, pupil: PupilId, name: &str) -> Sheet {
        let (name, finished) = (name.into(), self.is_over());
        let answers = self.outcomes().iter().map(PairTally::from).collect();
        let mut sheet = Sheet { name, finished, found: None, guesses: None, answers };
        if let Play::Memory(game) = &self.play {
            sheet.found = self.seat_of(pupil).map(|seat| game.view().scores[seat.0].into());
            sheet.guesses = (self.seats.len() == 1).then_some(game.view().guesses);
        }
        sheet
    }
}
