//! Decks and shuffles.

use std::collections::{BTreeMap, BTreeSet};

use parlour_core::deck::{BuiltIn, Deck, Face};
use parlour_core::memory::{Layout, Setup};
use parlour_core::words::Choice;
use parlour_core::{Rng, Seed};
use parlour_host::words::english;
use parlour_tests::{Home, chi_squared};
use proptest::prelude::*;
use serde_json::Value;

/// The key and label of each tile.
fn tiles(setup: &Value) -> Vec<(u64, String)> {
    let tile = |tile: &Value| {
        (tile["key"].as_u64().unwrap(), tile["face"]["label"].as_str().unwrap().to_owned())
    };
    setup["tiles"].as_array().unwrap().iter().map(tile).collect()
}

fn deal(deck: &Deck, pairs: Option<usize>, seed: u64) -> Vec<(u64, String)> {
    let layout = pairs.map(|pairs| Layout::of_pairs(pairs).unwrap());
    let setup = Setup::deal(deck, layout, &mut Rng::new(Seed(seed))).unwrap();
    tiles(&serde_json::to_value(setup).unwrap())
}

fn deck_of(pairs: &[[&str; 2]]) -> Deck {
    Deck::new("test", pairs.iter().map(|pair| pair.map(Face::text)).collect())
}

fn is_ambiguous(tiles: &[(u64, String)]) -> bool {
    let mut keys = BTreeMap::new();
    tiles.iter().any(|(key, label)| keys.insert(label, key).is_some_and(|other| other != key))
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn a_shuffle_always_yields_exact_pairs(
        built_in in proptest::sample::select(BuiltIn::ALL),
        size: proptest::sample::Index,
        seed: u64,
    ) {
        let deck = built_in.deck();
        let pairs = 2 + size.index(deck.capacity() - 1);
        let mut tiles = deal(&deck, Some(pairs), seed);
        prop_assert_eq!(tiles.len(), 2 * pairs);
        prop_assert!(!is_ambiguous(&tiles));

        tiles.sort();
        for same_key in tiles.chunk_by(|a, b| a.0 == b.0) {
            let labels: Vec<&str> = same_key.iter().map(|tile| tile.1.as_str()).collect();
            let is_from_the_deck = deck.pairs().iter().any(|[a, b]| {
                labels == [a.label(), b.label()] || labels == [b.label(), a.label()]
            });
            prop_assert!(is_from_the_deck, "{labels:?}");
        }
    }

    #[test]
    fn no_deck_deals_an_ambiguous_board(
        pairs in proptest::collection::vec(["[a-z]", "[a-z]"], 2..20),
        seed: u64,
    ) {
        let deck = Deck::new("test", pairs.into_iter().map(|pair| pair.map(Face::text)).collect());
        prop_assume!(deck.capacity() >= 2);
        prop_assert!(!is_ambiguous(&deal(&deck, Some(deck.capacity()), seed)));
    }
}

#[test]
fn the_shuffle_is_uniform() {
    const ORDERS: u32 = 24;
    const EACH: u32 = 500;
    // The value that chi-squared with 23 degrees of freedom exceeds once in a thousand.
    const CRITICAL: f64 = 49.73;

    let deck = deck_of(&[["A", "a"], ["B", "b"]]);
    let mut counts = BTreeMap::<String, u32>::new();
    for seed in 0..ORDERS * EACH {
        let order = deal(&deck, None, seed.into()).into_iter().map(|(_, label)| label).collect();
        *counts.entry(order).or_default() += 1;
    }
    assert_eq!(counts.len(), ORDERS as usize);
    let chi_squared = chi_squared(counts.values(), EACH);
    assert!(chi_squared < CRITICAL, "{chi_squared}");
}

/// If this fails, every seed that anybody has shared deals a different game.
#[test]
fn deals_are_pinned() {
    let labels = |arguments: &str| {
        let home = Home::default();
        home.run(&format!("memory {arguments} --save game.json"), "").ok();
        let tiles = tiles(&home.read_json("game.json")["setup"]);
        tiles.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(",")
    };
    assert_eq!(labels("--seed 1"), "2,8,4,2,5,3,4,7,6,8,7,1,5,6,1,3");
    assert_eq!(labels("--seed 1 --deck sums --pairs 3"), "4,16,2 + 2,2,1 + 1,6 + 10");
}

#[test]
fn games_without_a_seed_differ() {
    let home = Home::default();
    let deals = ["a", "b"].map(|file| {
        home.run(&format!("memory --pairs 30 --save {file}"), "").ok();
        tiles(&home.read_json(file)["setup"])
    });
    assert_ne!(deals[0], deals[1]);
}

#[test]
fn numbers_count_from_one_and_other_decks_vary() {
    let seen = |deck: &str| -> BTreeSet<String> {
        let deck = Deck::built_in(deck).unwrap();
        (0..1000).flat_map(|seed| deal(&deck, None, seed)).map(|(_, label)| label).collect()
    };
    assert_eq!(seen("numbers"), (1..=8).map(|number| number.to_string()).collect());
    assert_eq!(seen("sums").len(), 100 + 19, "every sum and every answer");
}

#[test]
fn a_small_deck_gets_a_smaller_board() {
    let deck = deck_of(&[["2+2", "4"], ["1+3", "4"], ["1+1", "2"], ["1+2", "3"]]);
    assert_eq!(deal(&deck, None, 0).len(), 6);
    let too_small =
        Setup::deal(&deck_of(&[["a", "b"]]), None, &mut Rng::new(Seed(0))).err().unwrap();
    assert_eq!(english(too_small), "the test deck can fill 1 pair, and that board needs 2");
}

#[test]
fn built_in_decks_are_large_enough_and_repeat_nothing() {
    let pictures = ["animals", "toys", "symbols", "treasure"].map(|name| (name, 32));
    let others = [
        ("french", 100),
        ("letters", 26),
        ("colours", 18),
        ("sounds", 18),
        ("playing-cards", 52),
        ("numbers", 200),
    ];
    for (name, least) in pictures.into_iter().chain(others) {
        let deck = Deck::built_in(name).unwrap();
        assert!(deck.capacity() >= least, "{name}");
        assert_eq!(deck.capacity(), deck.pairs().len(), "{name} repeats a face");
    }
}

#[test]
fn the_arithmetic_is_right() {
    for name in ["sums", "times-tables"] {
        for [question, answer] in Deck::built_in(name).unwrap().pairs() {
            let words: Vec<&str> = question.label().split(' ').collect();
            let [a, b] = [words[0], words[2]].map(|number| number.parse::<u32>().unwrap());
            let right = if words[1] == "+" { a + b } else { a * b };
            assert_eq!(answer.label(), right.to_string(), "{words:?}");
        }
    }
}
