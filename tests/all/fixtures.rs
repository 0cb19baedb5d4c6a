//! What users have stored has to open whole in every later release.
//!
//! The files in `fixtures` were written by the program. Add one for a new format; change none.

use std::fs;
use std::path::Path;

use parlour_tests::{Home, Run, assert_has};
use serde_json::{Value, json};

use crate::decks::files::{files_under, put};

fn home_with(fixture: &str, name: &str) -> Home {
    let home = Home::default();
    let bytes = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(fixture));
    fs::create_dir(home.path("data")).unwrap();
    fs::write(home.path(name), bytes.unwrap()).unwrap();
    home
}

/// The view after one more `command`, which must leave all that the save held in place.
fn view_after(fixture: &str, command: &str) -> Value {
    let home = home_with(fixture, "game.json");
    let before = home.read_json("game.json");
    let mut reply = home.run("resume game.json --json", command).json().remove(1);
    assert_eq!(reply.get("error"), None);

    let after = home.read_json("game.json");
    for field in ["id", "bot_seed", "setup"] {
        assert_eq!(after[field], before[field]);
    }
    assert!(after["moves"].as_array().unwrap().starts_with(before["moves"].as_array().unwrap()));
    reply["view"].take()
}

#[test]
fn a_memory_save_in_format_1() {
    let view = view_after("format-1/memory.json", "flip 3 2");
    assert_eq!(view["names"], json!(["Zoë", "Medium computer"]));
    assert_eq!((&view["scores"], &view["guesses"]), (&json!([2, 0]), &json!(4)));
    assert_eq!(view["tiles"][9], json!({"state": "matched", "label": "photo"}));
}

/// One deck and five seats, so that the moves pass through both kinds of reshuffle.
#[test]
fn a_blackjack_save_in_format_1() {
    let view = view_after("format-1/blackjack.json", "bet 20");
    assert_eq!(view["round"], 7);
    assert_eq!(view["chips"], json!([755, 1020, 1000, 1020, 990]));
    assert_eq!(view["seats"][0]["hands"][0]["cards"], json!(["9H", "JC"]));
}

#[test]
fn a_pacman_save_in_format_1() {
    let view = view_after("format-1/pacman.json", "move");
    assert_eq!(view["grid"], json!([" O...", "   O.", "OO^O."]));
    assert_eq!([&view["commands"], &view["cookies_eaten"]], [8, 2]);
}

#[test]
fn a_score_database_in_format_1() {
    let home = home_with("format-1/scores.sqlite", "data/scores.sqlite");
    insta::assert_snapshot!(home.run("scores", "").ok());

    home.run("memory --pairs 2 --save game.json", "").ok();
    let moves = parlour_tests::memory::solution(&home.read_json("game.json"), 0);
    assert_has(
        &home.run("resume game.json", moves).ok(),
        "number 1 in the top five!\nYour name [李]",
    );
}

#[test]
fn a_memory_save_in_halves_in_format_1() {
    let view = view_after("format-1/memory-in-halves.json", "flip 4 5");
    assert_eq!(
        [&view["halves"], &view["rows"], &view["guesses"]],
        [&json!("top-bottom"), &json!(4), &json!(1)]
    );
    assert_eq!(view["tiles"][21]["state"], "up");
}

#[test]
fn a_kept_deck_in_format_1() {
    let home = Home::default();
    // Opening it takes the metadata out of its files, so it is a copy that is opened.
    let (deck, fixtures) = (
        "decks/woche-3-b2adf624e2",
        Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1"),
    );
    for file in files_under(&fixtures.join(deck)) {
        let name = file.file_name().unwrap().to_str().unwrap();
        put(&home, &format!("data/{deck}"), &[(name, fs::read(&file).unwrap())]);
    }
    let shown = Run::of(home.command("deck show --json").arg("woche 3"), "").json().remove(0);
    let side = |kind, label| json!({"kind": kind, "label": label});
    let pairs = json!([
        {"a": side("text", "Sonne"), "b": side("picture", "sun")},
        {"a": side("sound", "beep"), "b": side("text", "Piep")},
        {"a": side("text", "Zoë"), "b": side("text", "李")},
    ]);
    assert_eq!(
        [&shown["name"], &shown["pairs"], &shown["skipped"]],
        [&json!("Woche 3"), &pairs, &json!([])]
    );
}
