//! A sitting whose store fails on demand.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use parlour_core::deck::{BuiltIn, Face};
use parlour_core::memory::{Level, Memory, Setup};
use parlour_core::{GameId, PlayError, Player, Seed, Table};
use parlour_host::{
    AnySitting, Chance, Disk, Entry, SaveNotice, SaveState, Saving, Sitting, Store, StoreError,
    StoredSave,
};
use parlour_tests::Home;

/// A disk that can fill up.
struct Flaky {
    disk: Disk,
    is_full: Cell<bool>,
}

impl Store for Flaky {
    fn write(&self, path: &Path, bytes: &[u8], replacing: Option<&[u8]>) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError::during("write", path)("the disk is full"));
        }
        self.disk.write(path, bytes, replacing)
    }
    fn save_path(&self, file_name: &str) -> Result<PathBuf, StoreError> {
        self.disk.save_path(file_name)
    }
    fn saves(&self) -> Result<Vec<StoredSave>, StoreError> {
        self.disk.saves()
    }
    fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.disk.read(path)
    }
    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.disk.remove(path)
    }
    fn settings(&self) -> Result<(PathBuf, Option<Vec<u8>>), StoreError> {
        self.disk.settings()
    }
    fn keep_settings(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.disk.keep_settings(bytes)
    }
    fn scores(&self) -> Result<Vec<Entry>, StoreError> {
        self.disk.scores()
    }
    fn record(&self, entry: &Entry) -> Result<bool, StoreError> {
        self.disk.record(entry)
    }
    fn rename(&self, game: GameId, name: &str) -> Result<(), StoreError> {
        self.disk.rename(game, name)
    }
}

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
