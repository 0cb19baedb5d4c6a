//! The rules, and the only code that reads a face-down tile.

use alloc::vec;
use alloc::vec::Vec;

use super::{
    Command, Computer, Event, Level, Phase, Refusal, Setup, SetupError, Shown, Tile, View,
};
use crate::{Game, Names, Player, Position, Seat, Turn};

/// A game of Memory whose tiles show a `T`.
pub struct Memory<T> {
    tiles: Vec<Tile<T>>,
    view: View<T>,
}

impl<T: Clone> Game for Memory<T> {
    type Setup = Setup<T>;
    type SetupError = SetupError;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event<T>;
    type View = View<T>;
    type Bot = Computer;

    fn start(setup: &Setup<T>) -> Result<Self, SetupError> {
        let layout = setup.check()?;
        let view = View {
            deck: setup.deck.clone(),
            is_practice: setup.practice,
            is_gentle: setup.gentle,
            layout,
            names: Names::new(&setup.seats, Level::player_name),
            scores: vec![0; setup.seats.len()],
            guesses: 0,
            turn: Seat::FIRST,
            phase: Phase::FirstFlip,
            tiles: vec![Shown::Down; layout.tiles()],
        };
        let tiles = setup.tiles.iter().map(|tile| Tile::new(tile.key, tile.face.clone()));
        Ok(Self { tiles: tiles.collect(), view })
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event<T>>) -> Result<(), Refusal> {
        match (self.view.phase, command) {
            (Phase::FirstFlip, Command::Flip(first)) => {
                self.turn_up(first, events)?;
                self.view.phase = Phase::SecondFlip(first);
            }
            (Phase::SecondFlip(first), Command::Flip(second)) => {
                self.check_halves(first, second)?;
                self.turn_up(second, events)?;
                self.judge([first, second], events);
            }
            (Phase::Missed(tiles), Command::TurnBack) => self.turn_back(tiles, events),
            (Phase::Missed(_), Command::Flip(_)) => return Err(Refusal::MissShowing),
            (Phase::Over, _) => return Err(Refusal::Over),
            (_, Command::TurnBack) => return Err(Refusal::NoMiss),
        }
        Ok(())
    }

    fn view(&self) -> &View<T> {
        &self.view
    }

    fn turn(&self) -> Turn<Command> {
        match self.view.phase {
            Phase::FirstFlip | Phase::SecondFlip(_) => Turn::Seat(self.view.turn),
            Phase::Missed(_) => Turn::Automatic(Command::TurnBack),
            Phase::Over => Turn::Over,
        }
    }

    fn legal(view: &View<T>) -> Vec<Command> {
        match view.phase {
            Phase::FirstFlip | Phase::SecondFlip(_) => {
                view.face_down().filter(|&tile| view.is_open_to(tile)).map(Command::Flip).collect()
            }
            Phase::Missed(_) | Phase::Over => Vec::new(),
        }
    }

    fn bots(setup: &Setup<T>, opening: &View<T>) -> Vec<Option<Computer>> {
        let computer = |level| Computer::new(level, opening.layout, setup.seats.len());
        setup.seats.iter().map(|seat| seat.level().map(computer)).collect()
    }
}

/// What happens to a board that people share from their own devices, where they come and go. Neither
/// is a move, so a [`Table`](crate::Table), whose saves are lists of moves, offers neither.
impl<T> Memory<T> {
    /// Gives the turn to the next seat. A tile that was waiting for its partner is turned down.
    pub fn pass_turn(&mut self) {
        let view = &mut self.view;
        match view.phase {
            Phase::FirstFlip => {}
            Phase::SecondFlip(first) => view.tiles[view.layout.index_of_tile(first)] = Shown::Down,
            Phase::Missed(_) | Phase::Over => return,
        }
        (view.turn, view.phase) = (view.next_seat(), Phase::FirstFlip);
    }

    /// Names the people in the seats. Those who have no seat yet get one, with no pairs.
    pub fn seat_people(&mut self, names: &[&str]) {
        let view = &mut self.view;
        view.scores.resize(view.scores.len().max(names.len()), 0);
        let person = |seat| Player::person(names.get(seat).copied().unwrap_or_default());
        let people: Vec<_> = (0..view.scores.len()).map(person).collect();
        view.names = Names::new(&people, Level::player_name);
    }
}

impl<T: Clone> Memory<T> {
    /// Only a tile that could otherwise be turned is refused for being in the wrong half.
    fn check_halves(&self, first: Position, second: Position) -> Result<(), Refusal> {
        let View { layout, tiles, .. } = &self.view;
        let is_down = || layout.index(second).is_some_and(|at| matches!(tiles[at], Shown::Down));
        match layout.half_of(first) {
            Some(half) if !layout.can_pair(first, second) && is_down() => {
                Err(Refusal::SameHalf(half))
            }
            _ => Ok(()),
        }
    }

    fn turn_up(&mut self, position: Position, events: &mut Vec<Event<T>>) -> Result<(), Refusal> {
        let index = self.view.layout.index(position).ok_or(Refusal::NoTile(position))?;
        if !matches!(self.view.tiles[index], Shown::Down) {
            return Err(Refusal::AlreadyUp(position));
        }
        let Tile { key, ref face } = self.tiles[index];
        self.view.tiles[index] = Shown::Up(face.clone());
        events.push(Event::Flipped { seat: self.view.turn, position, face: face.clone(), key });
        Ok(())
    }

    /// Ends a turn whose two tiles are up.
    fn judge(&mut self, tiles: [Position; 2], events: &mut Vec<Event<T>>) {
        let view = &mut self.view;
        let seat = view.turn;
        let indices = tiles.map(|position| view.layout.index_of_tile(position));
        let [first, second] = indices.map(|index| &self.tiles[index]);
        let faces = [first.face.clone(), second.face.clone()];
        view.guesses += 1;

        if first.key != second.key {
            view.phase = Phase::Missed(tiles);
            events.push(Event::Missed { seat, tiles, faces });
            return;
        }
        for index in indices {
            view.tiles[index] = Shown::Matched(self.tiles[index].face.clone());
        }
        view.scores[seat.0] += 1;
        events.push(Event::Matched { seat, tiles, faces });
        if view.pairs_found() == view.layout.pairs() {
            view.phase = Phase::Over;
            events.push(Event::Finished { guesses: view.guesses, winners: view.leaders() });
        } else {
            view.phase = Phase::FirstFlip;
        }
    }

    fn turn_back(&mut self, tiles: [Position; 2], events: &mut Vec<Event<T>>) {
        let view = &mut self.view;
        for position in tiles {
            view.tiles[view.layout.index_of_tile(position)] = Shown::Down;
        }
        view.turn = view.next_seat();
        view.phase = Phase::FirstFlip;
        events.push(Event::TurnedBack { tiles, turn: view.turn });
    }
}
