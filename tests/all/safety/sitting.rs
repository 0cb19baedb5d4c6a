//! A sitting whose store fails on demand.

use std::cell::Cell;
use std::rc::Rc;

use parlour_core::deck::{BuiltIn, Face};
use parlour_core::memory::{Level, Memory, Setup};
use parlour_core::{PlayError, Player, Seed, Table};
use parlour_host::{AnySitting, Chance, Disk, SaveNotice, SaveState, Saving, Sitting, Store};
use parlour_tests::Home;

use super::flaky::Flaky;

fn sit(store: Rc<dyn Store>, seats: Vec<Player<Level>>) -> Sitting<Memory<Face>> {
    let Chance { origin, mut rng } = Chance::new(Some(Seed(1))).unwrap();
    let setup = Setup::deal(&BuiltIn::NUMBERS.deck(), None, &mut rng).unwrap().seating(seats);
    Sitting::begin(store, Table::new(setup, origin).unwrap(), Saving::Automatic).unwrap()
}

#[test]
fn saving_catches_up_after_a_failure_and_says_so_each_way() {
    let home = Home::default();
    let flaky = Rc::new(Flaky { disk: Disk::at(home.path("data")), is_full: Cell::new(false) });
    let store: Rc<dyn Store> = flaky.clone();
    let mut sitting = sit(store.clone(), Player::solo());
    let mut flip = |tile: &str, is_full| {
        flaky.is_full.set(is_full);
        sitting.play(format!("flip {tile}").parse().unwrap()).unwrap();
        (sitting.autosave(), sitting.save_state() == SaveState::Unsaved)
    };
    let on_disk = || AnySitting::unfinished(&store).next().unwrap().unwrap().sitting.progress();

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
        sit(Rc::new(Disk::at(home.path("data"))), vec![Player::computer(Level::Easy)]);
    assert_eq!(sitting.play("flip 1 1".parse().unwrap()), Err(PlayError::ComputersTurn));
}
