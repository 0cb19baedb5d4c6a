//! Memory's exact values, its review, and practice.

use std::collections::BTreeSet;
use std::fs;

use parlour_core::memory::{Duel, Layout, expected_guesses};
use parlour_tests::memory::solution;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::{Value, json};

use super::{THREE_SLIPS, assert_near, exact, number};

#[test]
fn the_expected_guesses_are_the_known_ones() {
    for row in &exact("memory_solo")[1..] {
        let layout = Layout::of_pairs(row[0].parse().unwrap()).unwrap();
        assert_near(expected_guesses(layout), row[1].parse().unwrap(), 1e-11);
    }
    // Velleman and Warrington's limit.
    let limit = (3.0 - 2.0 * 2_f64.ln()) * 200.0 + 7.0 / 8.0 - 2.0 * 2_f64.ln();
    assert_near(expected_guesses(Layout::of_pairs(200).unwrap()), limit, 0.01);
}

#[test]
fn the_duel_table_is_the_known_one() {
    let largest = Duel::new(Layout::of_pairs(200).unwrap());
    for row in exact("memory_duel") {
        let [pairs, known] = [0, 1].map(|column| row[column].parse::<u16>().unwrap());
        let chosen = if largest.tactic(pairs, [known, 0]).holds_back { '1' } else { '2' };
        assert!(row[3].contains(chosen), "{row:?}");
        if let Ok(layout) = Layout::of_pairs(pairs.into()) {
            assert_near(Duel::new(layout).margin([known, 0]), row[2].parse().unwrap(), 1e-11);
        }
    }
}

/// These come from a separate program, in which a turn may start in either half.
#[test]
fn the_duel_in_halves_has_its_own_margins() {
    for (pairs, margin) in [(4, 0.416_667), (6, -0.261_111), (8, 0.078_373), (26, 0.038_635)] {
        let duel = Duel::new(Layout::of_pairs(pairs).unwrap().in_halves());
        assert_near(duel.margin([0, 0]), margin, 1e-6);
    }
}

fn play(home: &Home, arguments: &str) -> String {
    home.run(&format!("memory --seed 1 {arguments}"), THREE_SLIPS.replace('|', "\n")).ok()
}

#[test]
fn a_slip_is_a_miss_whose_partner_had_been_shown() {
    let home = Home::default();
    let shown = play(&home, "");
    assert_has(&shown, "12 guesses, where perfect recall takes 12.4 on average. 3 slips.");
    assert_has(&shown, "Practise these: parlour review --practise");
    insta::assert_snapshot!(home.run("review", "").ok());

    let review = home.run("review --json", "").json().remove(0);
    assert_eq!(review["guesses"], 12);
    assert_near(number(&review["expected_guesses"]), 12.392_985, 1e-6);
    let tile = |row, column, label| json!({"row": row, "column": column, "label": label});
    let slip = json!({
        "guess": 2, "seat": 0,
        "first": tile(1, 4, "2"), "second": tile(1, 3, "4"), "partner": tile(1, 1, "2"),
    });
    assert_eq!(review["slips"][0], slip);
    assert_eq!(
        review["most_missed"],
        json!([{"labels": ["2", "2"], "slips": 2}, {"labels": ["4", "4"], "slips": 1}])
    );
}

#[test]
fn only_people_are_reviewed() {
    let home = Home::default();
    play(&home, "--player Red --player Blue --save game.json");
    let seats = || -> Vec<Value> {
        let review = home.run("review game.json --json", "").json().remove(0);
        review["slips"].as_array().unwrap().iter().map(|slip| slip["seat"].clone()).collect()
    };
    assert_eq!(seats(), [1, 0, 1]);
    let shown = home.run("review game.json", "").ok().replace('\n', " ");
    assert_has(
        &shown,
        "Red found 8 pairs in 10 guesses, with 1 slip. Blue found 0 pairs in 2 guesses, with 2 slips.",
    );
    home.edit_json("game.json", |save| {
        save["setup"]["seats"][1] = json!({"kind": "computer", "level": "easy"});
    });
    assert_eq!(seats(), [0]);
    home.run("review game.json --practise", "1 1\n").ok();
    assert_eq!(
        home.read_json(&home.saves()[0])["setup"]["seats"],
        json!([{"kind": "person", "name": "Red"}])
    );
}

#[test]
fn an_unfinished_game_has_neither_hint_nor_review() {
    let home = Home::default();
    assert_has(
        &home.run("memory --save game.json", "1 1\nhint\n1 2\n").ok(),
        "Memory has no hints",
    );
    assert_eq!(home.read_json("game.json")["ranking"], "ranked");
    for arguments in ["review game.json", "review game.json --json", "review game.json --practise"]
    {
        assert_has(&home.run(arguments, "").failed(1), "finish it with: parlour resume game.json");
    }
    assert_has(&home.run("review", "").failed(1), "there is no finished game");
}

#[test]
fn the_newest_finished_game_is_the_one_reviewed() {
    let home = Home::default();
    play(&home, "");
    home.run("pacman --size 1x2 --seed 1", "left left move\n").ok();
    home.run("memory", "1 1\n").ok();
    assert_eq!(home.run("review --json", "").json()[0]["game"], "pacman");
    assert_has(&home.run("review --practise", "").failed(2), "is for games with a deck");
}

fn labels(save: &Value) -> BTreeSet<String> {
    let label = |tile: &Value| tile["face"]["label"].as_str().unwrap().to_owned();
    save["setup"]["tiles"].as_array().unwrap().iter().map(label).collect()
}

/// Finishes a game with slips, and returns the labels missed, those dealt, and the practice save.
fn practise(deck: &str, meanwhile: impl FnOnce(&Home)) -> ([BTreeSet<String>; 2], Home, Value) {
    let home = Home::default();
    let words: Vec<String> = (0..60).map(|pair| format!("word {pair},meaning {pair}")).collect();
    fs::write(home.path("words.csv"), words.join("\n")).unwrap();
    assert_eq!(home.run("deck import words.csv", "").status, 0);
    home.run(&format!("memory --deck {deck} --save game.json"), "").ok();
    let save = home.read_json("game.json");
    let [first, second] =
        [0, 1].map(|pair| parlour_tests::memory::pairs_in(&save).swap_remove(pair));
    let slips = format!("{}\n{}\n\n{}\n{}\n\n", first[0], second[0], first[1], second[1]);
    home.run("resume game.json", slips + &solution(&save, 0)).ok();
    let review = home.run("review game.json --json", "").json().remove(0);
    let missed = serde_json::from_value(review["most_missed"][0]["labels"].clone()).unwrap();

    meanwhile(&home);
    assert_has(&home.run("review game.json --practise", "1 1\n").ok(), "for practice");
    let practice = home.read_json(&home.saves()[0]);
    ([missed, labels(&save)], home, practice)
}

#[test]
fn practice_keeps_the_missed_pairs_deals_others_afresh_and_is_not_ranked() {
    for deck in ["french", "words", "words --pairs 30"] {
        let ([missed, dealt], home, mut practice) = practise(deck, |_| {});
        assert!(labels(&practice).is_superset(&missed) && missed.len() == 2);
        assert_eq!(labels(&practice).len(), dealt.len().min(20));
        assert_ne!(labels(&practice), dealt);

        practice["moves"] = json!([]);
        fs::write(home.path("practice.json"), practice.to_string()).unwrap();
        let ending = home.run("resume practice.json", solution(&practice, 0)).ok();
        assert_has(&ending, "This game is not ranked: it was dealt for practice.");
        assert_lacks(&ending, "Practise these");
        assert_has(&home.run("review practice.json --practise", "").failed(1), "no slips");
    }
}

#[test]
fn practice_uses_the_board_itself_once_its_deck_is_gone() {
    let ([_, dealt], _, practice) =
        practise("words", |home| drop(home.run("deck remove words", "").ok()));
    assert_eq!(labels(&practice), dealt);
}
