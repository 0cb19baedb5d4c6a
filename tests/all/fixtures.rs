//! What users have stored has to open whole in every later release.
//!
//! The files in `fixtures` were written by the program. Add one for a new format; change none.

use std::fs;
use std::path::Path;

use parlour_core::deck::Face;
use parlour_host::decks::{FileMap, MirroredDecks};
use parlour_tests::{Home, Run, assert_has};
use serde_json::{Value, json};

use crate::decks::files::{files_under, put};
use crate::learning::{rated, ratings};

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
fn a_maze_save_in_format_2() {
    let view = view_after("format-2/maze.json", "go right");
    assert_eq!([&view["level"], &view["steps"], &view["par"], &view["power"]], [10, 2, 14, 5]);
}

#[test]
fn a_drill_save_in_format_2() {
    let view = view_after("format-2/drill.json", "hit");
    assert_eq!([&view["hand"], &view["hands"], &view["right"]], [4, 4, 2]);
}

#[test]
fn a_corrected_blackjack_save_in_format_2() {
    let view = view_after("format-2/corrected-blackjack.json", "bet 10");
    assert_eq!((&view["corrected"], &view["round"]), (&json!(true), &json!(2)));
}

/// Fails if the log ever calls a cell of the chart something else.
#[test]
fn a_drills_answers_in_format_1() {
    let home = home_with("format-1/learning/chart.sqlite", "data/answers.sqlite");
    assert_has(
        &home.run("drill --chart --learner Zoë", "").ok(),
        "2 of 330 cells practised, 50% right.",
    );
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

/// Fails if a deck's identity, or the hash of a finished game, is ever worked out another way.
#[test]
fn scores_with_details_in_format_1() {
    let home = home_with("format-1/two-decks-of-one-name/scores.sqlite", "data/scores.sqlite");
    let finished = include_bytes!("../fixtures/format-1/two-decks-of-one-name/finished.json");
    fs::write(home.path("finished.json"), finished).unwrap();
    let reopened = home.run("resume finished.json", "").ok();
    assert_has(&reopened, "1.  李          2  2026-12-29  < this game");

    for (list, title) in
        [("uno,one\ndos,two\n", "words (2) 2x2"), ("Hund,dog\nKatze,cat\n", "words 2x2")]
    {
        fs::write(home.path("words.csv"), list).unwrap();
        home.run("memory --deck words.csv --save game.json", "");
        let moves = parlour_tests::memory::solution(&home.read_json("game.json"), 0);
        let result = home.run("resume game.json", moves + "\n").ok();
        assert_has(&result, "number 2 in the top five!");
        assert_has(&result, &format!("Top five: Memory, {title}"));
        fs::remove_file(home.path("game.json")).unwrap();
    }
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
    let sun = "sha256:e797888d4313e75bb9e0a4fe0238a5b72a1890520ad242c4aab2144ea8bdfdc8";
    let beep = "sha256:9ac5f35df2bbc39b0b1359f2b2f7b274dfc4c744566de4d471cc895f4d8637ef";
    let pairs = json!([
        {"a": side("text", "Sonne"), "b": {"kind": "picture", "label": "sun", "picture": sun}},
        {"a": {"kind": "sound", "label": "beep", "sound": beep}, "b": side("text", "Piep")},
        {"a": side("text", "Zoë"), "b": side("text", "李")},
    ]);
    assert_eq!(
        [&shown["name"], &shown["pairs"], &shown["skipped"]],
        [&json!("Woche 3"), &pairs, &json!([])]
    );
}

/// One edit is of a kept deck and shows its picture. The other is of a new deck, with its own.
#[test]
fn unsaved_edits_in_format_1() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1/unsaved-edits");
    let mut stored = FileMap::new();
    for file in files_under(&folder) {
        let key = file.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
        stored.insert(key, fs::read(&file).unwrap().into());
    }
    let mut found = Vec::new();
    for edit in MirroredDecks::new(stored, |_| {}).unsaved_decks() {
        let pairs = edit.pack.deck().pairs();
        let picture = edit.pack.files().get(pairs[1][1].picture().unwrap()).unwrap();
        assert_eq!(picture.pixels(8).unwrap().rgba[0], 1);
        let labels: Vec<&str> = pairs.iter().flatten().map(Face::label).collect();
        found.push((edit.original.map(|original| original.name), labels.join(" ")));
    }
    assert_eq!(
        found,
        [(Some("Tiere".into()), "Hundx dog Katze cat".into()), (None, "Hund dog Katze cat".into())]
    );
}

#[test]
fn a_deck_and_an_unsaved_edit_in_format_2() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-2");
    let home = Home::default();
    put(&home, "data/decks/tiere", &[("deck.json", fs::read(folder.join("deck.json")).unwrap())]);
    let shown = home.run("deck show Tiere --json", "").json().remove(0);
    let lessons = json!([{"name": "Farm", "pairs": [0, 1]}, {"name": "Zoo", "pairs": [1, 2]}]);
    assert_eq!((&shown["lessons"], &shown["pairs"][2]["b"]["label"]), (&lessons, &json!("lion")));

    let edit = fs::read(folder.join("edit.json")).unwrap();
    let stored = FileMap::from([("unsaved/7/edit.json".into(), edit.into())]);
    let edit = MirroredDecks::new(stored, |_| {}).unsaved_decks().remove(0);
    assert_eq!(json!(edit.pack.deck().lessons()), lessons);
}

#[test]
fn a_deck_with_rich_sides_in_format_2() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-2/rich-deck");
    let home = Home::default();
    for file in files_under(&folder) {
        let name = file.file_name().unwrap().to_str().unwrap();
        put(&home, "data/decks/pets", &[(name, fs::read(&file).unwrap())]);
    }
    insta::assert_snapshot!(format!(
        "{:#}",
        home.run("deck show pets --json", "").json()[0]["pairs"]
    ));
    assert_has(&home.run("deck export pets --to out.zip", "").ok(), "3 pairs");
}

#[test]
fn a_memory_save_with_rich_sides_in_format_2() {
    let view = view_after("format-2/memory.json", "flip 1 3");
    let matched = |label| json!({"state": "matched", "label": label});
    assert_eq!([&view["tiles"][0], &view["tiles"][2]], [&matched("犬"), &matched("dog")]);
}

#[test]
fn saves_of_exercises_and_of_gentle_play_in_format_2() {
    assert_eq!(view_after("format-2/match.json", "pick 7")["tiles"][0]["state"], "matched");
    assert_eq!(view_after("format-2/quiz.json", "choose 2")["done"], 1);
    assert_eq!(view_after("format-2/spell.json", "answer perro")["done"], 1);
    assert_eq!(view_after("format-2/gentle-memory.json", "flip 1 1")["columns"], 3);
}

/// The cat's answer was overruled, and its pair has been corrected since. This fails if a question's
/// name is ever worked out another way.
#[track_caller]
fn assert_has_the_progress(home: &Home) {
    let pairs = rated(home, "words --learner Zoë");
    let found = pairs
        .iter()
        .map(|pair| format!("{} {} {}", pair["b"], ratings(pair).join(" "), pair["due"]));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            r#""(el) perro" good again "2026-12-05""#,
            r#""un gato" good good "2026-12-18""#,
            r#""el pájaro" again hard "2026-12-06""#
        ]
    );
}

#[test]
fn a_log_of_answers_in_format_1() {
    let home = home_with("format-1/learning/answers.sqlite", "data/answers.sqlite");
    let deck = include_bytes!("../fixtures/format-1/learning/deck.json");
    put(&home, "data/decks/words", &[("deck.json", deck.into())]);
    assert_has_the_progress(&home);
}

#[test]
fn a_backup_in_format_1() {
    let home = home_with("format-1/learning/backup.parlour", "backup.parlour");
    assert_has(&home.run("restore backup.parlour", "").ok(), "2 decks, 7 answers and 1 score");
    assert_has_the_progress(&home);
    assert_has(&home.run("scores", "").ok(), "Player      2.0");
    assert_has(&home.run("deck export family --to family.zip", "").ok(), "2 pairs");
}
