//! The rules, with tiles that are not faces.

use parlour_core::memory::{
    Command, Event, Key, Memory, Refusal, Setup, SetupError, Tile, Visualisation,
};
use parlour_core::{Game, Player, Position, Seat, Turn};

/// Asks nothing of a tile but `Clone`.
#[derive(Clone)]
struct Bead(char);

/// `A a B` above `b C c`.
fn game<T: Clone>(tile: fn(char) -> T, seats: usize) -> Memory<T> {
    let pairs = [['A', 'a'], ['B', 'b'], ['C', 'c']].map(|pair| pair.map(tile));
    let seats = vec![Player::Person { name: None }; seats];
    Memory::start(&Setup::from_pairs(pairs, 3).seating(seats)).unwrap()
}

/// Plays moves such as `11 12 back`.
fn play<T: Clone>(game: &mut Memory<T>, moves: &str) -> Result<Vec<Event<T>>, Refusal> {
    let mut events = Vec::new();
    for word in moves.split(' ') {
        let command = word.parse::<u16>().map_or(Command::TurnBack, |digits| {
            Command::Flip(Position { row: digits / 10, column: digits % 10 })
        });
        game.apply(command, &mut events)?;
    }
    Ok(events)
}

#[test]
fn any_type_can_be_a_tile_and_be_drawn() {
    struct Sketch(Vec<String>);
    impl Visualisation<Bead> for Sketch {
        fn face_down(&mut self, at: Position) {
            self.0.push(format!("{}{}?", at.row, at.column));
        }
        fn face_up(&mut self, at: Position, bead: &Bead) {
            self.0.push(format!("{}{}{}", at.row, at.column, bead.0));
        }
        fn matched(&mut self, at: Position, bead: &Bead) {
            self.0.push(format!("{}{}={}", at.row, at.column, bead.0));
        }
    }

    let mut game = game(Bead, 1);
    play(&mut game, "13 21 22").unwrap();
    let mut sketch = Sketch(Vec::new());
    game.view().draw(&mut sketch);
    assert_eq!(sketch.0, ["11?", "12?", "13=B", "21=b", "22C", "23?"]);
}

#[test]
fn keys_are_compared_and_faces_are_not() {
    let mut game = game(|_| 'x', 1);
    assert!(matches!(play(&mut game, "11 13").unwrap()[2], Event::Missed { .. }));
}

#[test]
fn a_match_keeps_the_turn_and_a_miss_passes_it_round() {
    let mut game = game(|c| c, 3);
    for (moves, turn, scores) in [
        ("11 12", 0, [1, 0, 0]),
        ("13 22 back", 1, [1, 0, 0]),
        ("13 22 back", 2, [1, 0, 0]),
        ("13 21", 2, [1, 0, 1]),
    ] {
        play(&mut game, moves).unwrap();
        assert_eq!((game.turn(), &game.view().scores[..]), (Turn::Seat(Seat(turn)), &scores[..]));
    }
    let last = play(&mut game, "22 23").unwrap().pop();
    assert_eq!(last, Some(Event::Finished { guesses: 5, winners: vec![Seat(2)] }));
}

#[test]
fn each_refusal_names_its_cause() {
    let at = |row, column| Position { row, column };
    for (moves, refusal) in [
        ("31", Refusal::NoTile(at(3, 1))),
        ("11 11", Refusal::AlreadyUp(at(1, 1))),
        ("11 12 12", Refusal::AlreadyUp(at(1, 2))),
        ("11 13 22", Refusal::MissShowing),
        ("11 back", Refusal::NoMiss),
        ("11 12 13 21 22 23 11", Refusal::Over),
    ] {
        assert_eq!(play(&mut game(|c| c, 1), moves), Err(refusal), "{moves}");
    }
}

#[test]
fn every_key_has_to_occur_twice() {
    let start = |keys: [u16; 4]| {
        Memory::start(&Setup::new(keys.map(|key| Tile::new(Key(key), ())).into(), 2)).err()
    };
    assert_eq!(start([9, 500, 500, 9]), None);
    assert_eq!(start([1, 1, 1, 1]), Some(SetupError::Unpaired { key: Key(1), tiles: 4 }));
    assert_eq!(start([1, 1, 2, 3]), Some(SetupError::Unpaired { key: Key(2), tiles: 1 }));
}
