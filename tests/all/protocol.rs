//! `--json`.

use parlour_tests::memory::pairs_in;
use parlour_tests::{Home, PARLOUR, assert_has, assert_lacks, build};
use serde_json::json;

#[test]
fn a_reply_has_the_documented_shape() {
    let replies = Home::default().run("memory --json --seed 1 --size 2x2", "flip 1 1\n").json();
    let down = json!({"state": "down"});
    let expected = json!({
        "events": [{"type": "flipped", "seat": 0, "row": 1, "column": 1, "label": "2", "key": 1}],
        "view": {
            "deck": "numbers", "rows": 2, "columns": 2, "names": ["You"], "scores": [0],
            "guesses": 0, "turn": 0, "tiles": [{"state": "up", "label": "2"}, down, down, down],
        },
        "legal": ["flip 1 2", "flip 2 1", "flip 2 2"],
        "over": false,
    });
    assert_eq!(replies[1..], [expected]);
}

#[test]
fn a_refused_line_gets_the_same_reply_and_a_reason() {
    let input = b"flip 9 9\n\nturn-back\n\xff\nflip one two\n";
    let mut replies = Home::default().run("memory --json", input).json();
    let opening = replies.remove(0);
    assert_eq!(replies.len(), 5);
    for mut reply in replies {
        assert!(reply.as_object_mut().unwrap().remove("error").unwrap().is_string());
        assert_eq!(reply, opening);
    }
}

#[test]
fn help_and_quit_get_a_line_each() {
    let replies = Home::default().run("memory --json", "help\nquit\nflip 1 1\n").json();
    assert_eq!(replies.len(), 3);
    assert_has(replies[1]["help"].as_str().unwrap(), "legal");
    assert_eq!(replies[2], replies[0]);
}

#[test]
fn automatic_and_computer_moves_are_played_before_the_reply() {
    let game = "memory --json --seed 1 --computer easy";
    let reply = Home::default().run(game, "flip 1 1\nflip 1 2\n").json().remove(2);
    let events = reply["events"].as_array().unwrap();
    let types: Vec<_> = events.iter().map(|event| event["type"].as_str().unwrap()).collect();
    assert_eq!(types[..4], ["flipped", "missed", "turned-back", "flipped"]);
    assert_eq!((&events[3]["seat"], &reply["view"]["turn"]), (&json!(1), &json!(0)));
}

#[test]
fn nothing_is_stored_unasked() {
    let home = Home::default();
    home.run("memory --json", "flip 1 1\n").ok();
    assert!(!home.path("data").exists());
}

#[test]
fn it_ends_with_the_game_keeps_secrets_and_never_scores() {
    let home = Home::default();
    home.run("memory --size 2x2 --save game.json", "").ok();
    let save = home.read_json("game.json");
    let flips: Vec<_> =
        pairs_in(&save).concat().iter().map(|tile| format!("flip {tile}\n")).collect();

    let output = home.run("resume game.json --json", flips.concat() + "one too many\n").ok();
    assert_eq!(output.lines().count(), 5);
    assert_has(output.lines().last().unwrap(), r#""legal":[],"over":true"#);
    for secret in ["id", "bot_seed"] {
        assert_lacks(&output, save[secret].as_str().unwrap());
    }
    assert_has(
        &home.run("resume game.json", "").ok(),
        "not ranked: it was played through the JSON",
    );
    assert_eq!(home.run("scores --json", "").json(), [json!([])]);
}

#[test]
fn the_example_bot_plays_with_perfect_recall() {
    let bot = build(&["--package", "parlour-tests", "--example", "memory-bot"]);
    for seed in ["1", "2", "3"] {
        let mut command = std::process::Command::new(&bot);
        let output =
            command.arg(&*PARLOUR).args(["memory", "--json", "--seed", seed]).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        // Perfect recall never needs more than 2n - 1 guesses.
        assert!((8..=15).any(|guesses| said == format!("Done in {guesses} guesses.\n")), "{said}");
    }
}
