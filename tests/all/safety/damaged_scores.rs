//! A damaged score database is set aside whole, and play goes on with what can be read of it.

use std::fs;

use parlour_core::{Category, GameId, GameKind};
use parlour_host::{Entry, Store};
use parlour_tests::{Home, assert_has};
use proptest::prelude::*;
use rusqlite::Connection;

use super::{names_recorded, ranked_game};
use crate::decks::files::put;

const FILE: &str = "data/scores.sqlite";
const PAGE: usize = 4096;

pub(super) fn entry(number: u32) -> Entry {
    Entry {
        id: GameId(number.into()),
        category: Category { game: GameKind::PacMan, name: "10x10".into() },
        name: format!("{number:0100}"),
        score: number,
        date: "2026-01-02".parse().unwrap(),
        details: None,
    }
}

/// A database of several pages.
fn sound_database() -> Vec<u8> {
    let home = Home::in_memory();
    let disk = Store::in_folder(home.path("data"));
    assert!((0..100).all(|number| disk.scores.record(&entry(number)).unwrap()));
    fs::read(home.path(FILE)).unwrap()
}

fn after_sql(database: &[u8], statement: &str) -> Vec<u8> {
    let home = Home::default();
    fs::write(home.path("copy"), database).unwrap();
    Connection::open(home.path("copy")).unwrap().execute_batch(statement).unwrap();
    fs::read(home.path("copy")).unwrap()
}

#[test]
fn each_kind_of_damage_is_reported_and_kept_and_the_new_score_is_recorded() {
    let sound = sound_database();
    let mut without_its_index = sound.clone();
    without_its_index[2 * PAGE..3 * PAGE].fill(0xff);
    let mut with_a_hole = sound.clone();
    with_a_hole[4 * PAGE..5 * PAGE].fill(0);
    let cases = [
        ("not a database", [&[0; 100], &sound[100..]].concat(), 100..=100),
        ("malformed", with_a_hole, 70..=99),
        ("what format", after_sql(&sound, "PRAGMA user_version = 0"), 100..=100),
        ("not a database", vec![b'x'; 999], 0..=0),
        ("malformed", sound[..sound.len() - PAGE].into(), 50..=99),
        ("malformed", without_its_index, 100..=100),
        ("no such table", after_sql(&sound, "DROP TABLE scores"), 0..=0),
        (
            "score number 7",
            after_sql(&sound, "UPDATE scores SET date = 'soon' WHERE number = 7"),
            99..=99,
        ),
    ];
    for (why, damaged, rescued) in cases {
        let home = Home::default();
        put(
            &home,
            "data",
            &[("scores.sqlite", damaged.clone()), ("scores-damaged-1.sqlite", vec![1])],
        );
        let run = home.run("resume game.json", ranked_game(&home, "game.json", "Red"));

        let mut names = names_recorded(&home);
        assert_eq!((run.status, names.pop()), (0, Some("Red".into())), "{why}");
        assert!(rescued.contains(&names.len()), "{why}: {}", names.len());
        let said = run.stderr.replace('\n', " ");
        for part in [why, "scores-damaged-2.sqlite", &format!(" {} scores were kept", names.len())]
        {
            assert_has(&said, part);
        }
        assert!(fs::read(home.path("data/scores-damaged-2.sqlite")).unwrap() == damaged, "{why}");
        assert_eq!(fs::read(home.path("data/scores-damaged-1.sqlite")).unwrap(), [1]);
    }
}

#[test]
fn no_changed_byte_stops_a_score_from_being_recorded() {
    /// A change here is a later format, which is left alone.
    const VERSION: std::ops::Range<usize> = 60..64;
    let sound = sound_database();
    let place = prop_oneof![0..200_usize, 0..sound.len()];
    proptest!(crate::seeded(400), |(changes in prop::collection::vec((place, any::<u8>()), 1..6))| {
        let (home, mut damaged) = (Home::in_memory(), sound.clone());
        for (place, byte) in changes.into_iter().filter(|(place, _)| !VERSION.contains(place)) {
            damaged[place] = byte;
        }
        put(&home, "data", &[("scores.sqlite", damaged)]);
        let disk = Store::in_folder(home.path("data"));
        prop_assert!(disk.scores.record(&entry(1000)).unwrap());
        prop_assert!(disk.scores.all().unwrap().contains(&entry(1000)));
    });
}
