//! One deal, as the whole class plays it.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_core::class::{ClassGame, Deal, Stock};
use parlour_core::deck::Side;
use parlour_core::memory::MOST_SEATS;
use parlour_core::words::Message;
use parlour_core::{Rng, Seed};
use parlour_host::class::RoundResults;

use super::board::Board;
use super::roll::{PupilId, Roll};

pub(crate) struct Round {
    pub(crate) game: ClassGame,
    /// How many pairs each board has.
    pub(crate) pairs: usize,
    pub(crate) deal: Arc<Deal>,
    seed: Seed,
    pub(super) boards: Vec<Board>,
    /// The place of each pupil's board.
    places: HashMap<PupilId, usize>,
}

impl Round {
    /// Gives each of the `pupils` a board. Shared ones are as few, and as even in size, as can be.
    pub(super) fn new(
        game: ClassGame,
        deal: Arc<Deal>,
        seed: Seed,
        pupils: &[PupilId],
    ) -> Result<Self, Message> {
        let (_, pairs) = Board::new(&deal, &mut Rng::new(seed))?.progress();
        let mut round =
            Self { game, pairs, deal, seed, boards: Vec::new(), places: HashMap::new() };
        let count = pupils.len().div_ceil(round.most_seats());
        for _ in 0..count {
            round.add_board()?;
        }
        for (number, &pupil) in pupils.iter().enumerate() {
            round.seat_at(number * count / pupils.len(), pupil);
        }
        Ok(round)
    }

    fn most_seats(&self) -> usize {
        if self.game == ClassGame::Shared { MOST_SEATS } else { 1 }
    }

    fn add_board(&mut self) -> Result<usize, Message> {
        let place = self.boards.len();
        self.boards.push(Board::new(&self.deal, &mut Rng::numbered(self.seed, place))?);
        Ok(place)
    }

    fn seat_at(&mut self, place: usize, pupil: PupilId) {
        self.boards[place].seats.push(Some(pupil));
        self.places.insert(pupil, place);
    }

    /// Gives a latecomer a seat at a shared board that has room, or else a new board.
    pub(super) fn seat(&mut self, pupil: PupilId) -> Result<(), Message> {
        let has_room =
            |board: &Board| board.pupils().count() < MOST_SEATS && board.mover().is_some();
        let shared =
            (self.game == ClassGame::Shared).then(|| self.boards.iter().position(has_room));
        let place = match shared.flatten() {
            Some(place) => place,
            None => self.add_board()?,
        };
        self.seat_at(place, pupil);
        Ok(())
    }

    /// Empties a pupil's seat, and returns the board that it is at.
    pub(super) fn unseat(&mut self, pupil: PupilId) -> Option<&mut Board> {
        let board = &mut self.boards[self.places.remove(&pupil)?];
        let seat = board.seat_of(pupil)?;
        board.seats[seat.0] = None;
        board.pass_empty_seats();
        Some(board)
    }

    pub(crate) fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The number of a pupil's board, from 1, if boards are shared.
    pub(crate) fn shared_board_of(&self, pupil: PupilId) -> Option<usize> {
        self.places.get(&pupil).filter(|_| self.game == ClassGame::Shared).map(|place| place + 1)
    }

    pub(crate) fn board_of(&self, pupil: PupilId) -> Option<&Board> {
        self.boards.get(*self.places.get(&pupil)?)
    }

    pub(super) fn board_of_mut(&mut self, pupil: PupilId) -> Option<&mut Board> {
        self.boards.get_mut(*self.places.get(&pupil)?)
    }

    /// Which side of the pair at a `place` of the stock was shown, which is the same on every board.
    pub(crate) fn side_shown_of(&self, place: usize) -> Side {
        let mut outcomes = self.boards.iter().flat_map(Board::outcomes);
        outcomes
            .find(|outcome| Stock::place_of(outcome) == place)
            .map_or(Side::First, |outcome| outcome.ask)
    }

    pub(super) fn results(&self, roll: &Roll) -> RoundResults {
        let sheets =
            roll.iter().filter_map(|(id, pupil)| Some(self.board_of(id)?.sheet(id, &pupil.name)));
        RoundResults { game: self.game, pairs: self.pairs, sheets: sheets.collect() }
    }
}
