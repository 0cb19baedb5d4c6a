//! The board for learning, with questions and answers apart.

use parlour_core::deck::{DealPlan, Deck, Face};
use parlour_core::memory::{Half, Layout, Memory, Plan, Setup, SetupError};
use parlour_core::{Game, Rng, Seed};
use parlour_tests::{Home, assert_has};
use serde_json::json;

#[test]
fn every_board_has_the_first_sides_in_one_half_and_the_second_in_the_other() {
    let deck = Deck::built_in("letters").unwrap();
    let by_pairs = (2..=26).map(Layout::of_pairs);
    let by_size = ["1x4", "4x1", "3x4", "4x3"].map(|size| Layout::of_size(size.parse().unwrap()));
    for layout in by_pairs.chain(by_size) {
        let plan = Plan { layout: layout.ok(), is_in_halves: true, ..Plan::default() };
        let setup = plan.deal(&deck, &mut Rng::new(Seed(1))).unwrap();
        let layout = Memory::<Face>::start(&setup).unwrap().view().layout;
        assert_eq!(layout, plan.layout_for(&deck));
        let tiles = serde_json::to_value(&setup).unwrap()["tiles"].take();
        for (position, tile) in layout.positions().zip(tiles.as_array().unwrap()) {
            let is_capital =
                tile["face"]["label"].as_str().unwrap().starts_with(char::is_uppercase);
            assert_eq!(layout.half_of(position) == Some(Half::Questions), is_capital, "{layout}");
        }
    }
}

#[test]
fn a_turn_is_one_of_each_and_a_second_from_the_same_half_costs_nothing() {
    let replies = Home::default()
        .run("memory --halves --json --seed 1", "flip 1 1\nflip 2 2\nflip 1 1")
        .json();
    assert_eq!(replies[0]["view"]["halves"], "left-right");
    assert_eq!([0, 1].map(|reply| replies[reply]["legal"].as_array().unwrap().len()), [16, 8]);
    assert_eq!(
        replies[2]["error"],
        "a question is up already; now turn an answer, from the other half"
    );
    assert_eq!(replies[2]["view"], replies[1]["view"]);
    assert_has(replies[3]["error"].as_str().unwrap(), "already face up");
}

#[test]
fn a_setup_with_a_pair_in_one_half_is_refused() {
    let tiles = [0, 1, 0, 1].map(|key| json!({"key": key, "face": "x"}));
    let setup: Setup<char> =
        serde_json::from_value(json!({"columns": 2, "halves": true, "tiles": tiles})).unwrap();
    assert!(matches!(Memory::start(&setup), Err(SetupError::SameHalf(_))));
}

#[test]
fn the_terminal_shows_two_backs_with_a_line_between() {
    let home = Home::default();
    let boards = ["--pairs 4", "--pairs 11"].map(|size| {
        home.run(&format!("memory --deck letters --halves --seed 1 {size}"), "1 1\n").ok()
    });
    insta::assert_snapshot!(boards.concat());
}
