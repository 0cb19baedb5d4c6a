//! A sitting whose store fails on demand.

use parlour_core::deck::{BuiltIn, Face};
use parlour_core::memory::{Level, Memory, Setup};
use parlour_core::{PlayError, Player, Seed, Table};
use parlour_host::words::english;
use parlour_host::{Chance, SaveNotice, SaveState, SavedGame, Saving, Sitting, Store, protocol};
use parlour_tests::Home;
use serde_json::{Value, json};

use super::flaky::Flaky;

fn sit(store: &Store, seats: Vec<Player<Level>>) -> Sitting<Memory<Face>> {
    let Chance { origin, mut rng } = Chance::new(Some(Seed(1))).unwrap();
    let setup = Setup::deal(&BuiltIn::NUMBERS.deck(), None, &mut rng).unwrap().seating(seats);
    Sitting::begin(store, Table::new(setup, origin).unwrap(), Saving::Automatic).unwrap()
}

#[test]
fn saving_catches_up_after_a_failure_and_says_so_each_way() {
    let home = Home::default();
    let (store, flaky) = Flaky::store(home.path("data"));
    let mut sitting = sit(&store, Player::solo());
    let mut flip = |tile: &str, is_full| {
        flaky.set_full(is_full);
        let played =
            sitting.play(|table| table.play(format!("flip {tile}").parse().unwrap()).is_ok());
        assert!(played.outcome);
        (played.notice, sitting.save_state() == SaveState::Unsaved)
    };
    let on_disk = || english(SavedGame::unfinished(&store).next().unwrap().unwrap().progress);

    assert!(matches!(flip("1 1", false), (None, false)));
    assert!(matches!(flip("1 4", true), (Some(SaveNotice::Failing(_)), true)));
    assert!(matches!(flip("1 2", true), (None, true)));
    assert_eq!(on_disk(), "numbers 4x4, 0 of 8 pairs, 0 guesses");
    assert!(matches!(flip("3 2", false), (Some(SaveNotice::Recovered), false)));
    assert_eq!(on_disk(), "numbers 4x4, 2 of 8 pairs, 2 guesses");
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn nobody_can_move_for_a_computer() {
    let home = Home::default();
    let mut sitting =
        sit(&Store::in_folder(home.path("data")), vec![Player::computer(Level::Easy)]);
    let played = sitting.play(|table| table.play("flip 1 1".parse().unwrap()).map(drop));
    assert_eq!(played.outcome, Err(PlayError::ComputersTurn));
}

#[test]
fn a_sitting_is_played_on_another_thread_through_the_protocol_and_saves_each_move() {
    let home = Home::default();
    let store = Store::in_folder(home.path("data"));
    let mut sitting = sit(&store, Player::solo());
    let server = std::thread::spawn(move || {
        ["flip 1 1", "flip 1 1", "flip 1 4"].map(|line| protocol::answer(&mut sitting, line))
    });
    let replies =
        server.join().unwrap().map(|reply| serde_json::from_str::<Value>(&reply.json).unwrap());
    assert_eq!(replies.map(|reply| reply["error"].is_string()), [false, true, false]);
    assert_eq!(home.read_json(&home.saves()[0])["moves"], json!(["flip 1 1", "flip 1 4"]));
}
