//! High scores, through the real program.

use std::fs;

use parlour_tests::memory::solution;
use parlour_tests::{Home, Run, assert_has, assert_lacks};
use serde_json::{Value, json};

/// Finishes a new game of Memory after that many `misses`, and then types `afterwards`.
fn finish(home: &Home, options: &str, misses: usize, afterwards: &str) -> Run {
    let _ = fs::remove_file(home.path("game.json"));
    home.run(&format!("memory {options} --save game.json"), "").ok();
    home.run("resume game.json", solution(&home.read_json("game.json"), misses) + afterwards)
}

fn stored(home: &Home, field: &str) -> Value {
    let scores = home.run("scores --json", "").json().remove(0);
    scores.as_array().unwrap().iter().map(|score| score[field].clone()).collect()
}

#[test]
fn the_best_five_are_kept_and_the_earlier_wins_a_tie() {
    let home = Home::default();
    for (misses, name) in [(3, "C"), (1, "A"), (5, "F"), (3, "D"), (4, "E"), (2, "B")] {
        assert_has(&finish(&home, "--pairs 2", misses, name).ok(), "Your name [");
    }
    let sixth = finish(&home, "--pairs 2", 4, "never asked").ok();
    assert_lacks(&sixth, "Your name");
    let today = parlour_host::today().to_string();
    assert_has(&sixth, &format!("  1.  A           3  {today}\n"));
    assert_eq!(stored(&home, "name"), json!(["A", "B", "C", "D", "E"]));

    let best = json!({
        "game": "memory", "category": "numbers 2x2", "rank": 1, "name": "A", "score": 3, "date": today,
    });
    assert_eq!(home.run("scores memory --json", "").json()[0][0], best);
}

#[test]
fn the_last_name_used_is_offered() {
    let home = Home::default();
    assert_has(&finish(&home, "--pairs 2", 0, "Red\n").ok(), "[Player]");
    assert_has(&finish(&home, "--pairs 2", 1, "\n").ok(), "[Red]");
    assert_has(&finish(&home, "--pairs 2 --player Blue", 2, "quit\n").ok(), "[Blue]");
    assert_has(&finish(&home, "--pairs 2", 3, "").ok(), "[Blue]");
    assert_eq!(stored(&home, "name"), json!(["Red", "Red", "Blue", "Blue"]));
}

#[test]
fn only_like_games_are_ranked_together() {
    let home = Home::default();
    for options in ["--size 2x2", "--pairs 2", "--pairs 7", "--size 2x2 --deck toys"] {
        finish(&home, options, 0, "").ok();
    }
    let categories = ["numbers 2x2", "numbers 2x2", "numbers 4x4 (7 pairs)", "toys 2x2"];
    assert_eq!(stored(&home, "category"), json!(categories));
    assert_eq!(stored(&home, "rank"), json!([1, 2, 1, 1]));
}

#[test]
fn seeded_games_and_games_with_company_are_not_ranked() {
    let home = Home::default();
    let seeded = finish(&home, "--pairs 2 --seed 5", 0, "").ok();
    assert_has(&seeded, "not ranked: it was dealt from a chosen seed");
    assert_has(&seeded, "Top five");
    assert_lacks(&finish(&home, "--pairs 2 --computer easy", 0, "").ok(), "Top five");
    assert_has(&home.run("scores", "").ok(), "No high scores yet");
}

#[test]
fn a_game_is_recorded_once_however_often_it_is_finished() {
    let home = Home::default();
    home.run("memory --pairs 2 --save game.json", "").ok();
    fs::copy(home.path("game.json"), home.path("copy.json")).unwrap();
    let save = home.read_json("game.json");
    home.run("resume game.json", solution(&save, 2) + "First").ok();

    for (file, input) in [("game.json", String::new()), ("copy.json", solution(&save, 0))] {
        assert_lacks(&home.run(&format!("resume {file}"), input + "Second").ok(), "Your name");
    }
    assert_eq!((stored(&home, "name"), stored(&home, "score")), (json!(["First"]), json!([4])));
}

#[test]
fn a_score_survives_being_killed_at_the_name() {
    let home = Home::default();
    home.run("memory --pairs 2 --save game.json", "").ok();
    let mut game = home.start("resume game.json");
    game.send(solution(&home.read_json("game.json"), 0).trim_end());
    game.read_through("Your name");
    drop(game);
    assert_eq!(stored(&home, "score"), json!([2]));
}

#[test]
fn any_name_is_stored_as_typed_and_shown_harmlessly() {
    let long = "long ".repeat(400);
    for name in ["'); DROP TABLE scores; --", " 李 Zoë ", "\x1b[2J\x07\u{9b}\0\x7f", &long] {
        let home = Home::default();
        let shown = finish(&home, "--pairs 2", 0, &format!("{name}\r\n")).ok()
            + &finish(&home, "--pairs 2", 1, "").ok()
            + &home.run("scores", "").ok();
        assert_eq!(stored(&home, "name"), json!([name, name]));
        assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
        let shown = shown + &home.run("scores --json", "").ok();
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
}

#[test]
fn the_date_is_the_players_own() {
    // Twenty-six hours apart, so never on the same day.
    let dates = ["<+14>-14", "<-12>12"].map(|zone| {
        let home = Home::default();
        home.run("memory --pairs 2 --save game.json", "").ok();
        let moves = solution(&home.read_json("game.json"), 0);
        Run::of(home.command("resume game.json").env("TZ", zone), moves).ok();
        stored(&home, "date")[0].as_str().unwrap().to_owned()
    });
    assert!(dates[0] > dates[1], "{dates:?}");
}

#[test]
fn a_database_from_a_later_release_is_reported_and_left_alone() {
    let home = Home::default();
    let path = home.path("data/scores.sqlite");
    finish(&home, "--pairs 2", 0, "").ok();
    let database = rusqlite::Connection::open(&path).unwrap();
    assert_eq!(database.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(1));
    database.pragma_update(None, "user_version", 2).unwrap();
    drop(database);

    let bytes = fs::read(&path).unwrap();
    let run = finish(&home, "--pairs 2 --player Red", 0, "");
    assert_eq!(run.status, 0);
    assert_has(&run.stdout, "To try again: parlour resume game.json");
    for message in [run.stderr, home.run("scores", "").failed(1)] {
        assert_has(&message, "scores.sqlite");
        assert_has(&message, "format 2");
    }
    assert!(fs::read(&path).unwrap() == bytes);
}

#[test]
fn a_name_that_was_never_given_is_asked_for_when_the_game_is_opened_again() {
    let home = Home::default();
    home.run("memory --pairs 2 --save game.json", "").ok();
    home.run("resume game.json", parlour_tests::memory::solution(&home.read_json("game.json"), 0))
        .ok();
    assert_has(&home.run("resume game.json", "Noah\n").ok(), "Your name [Player]");
    let again = home.run("resume game.json", "Emma\n").ok();
    assert_lacks(&again, "Your name");
    assert_has(&again, "Noah");
}

#[test]
fn a_copy_that_is_finished_second_does_not_claim_the_score_of_the_first() {
    let home = Home::default();
    home.run("memory --pairs 2 --save game.json", "").ok();
    std::fs::copy(home.path("game.json"), home.path("copy.json")).unwrap();
    let moves = parlour_tests::memory::solution(&home.read_json("game.json"), 0);
    assert_has(&home.run("resume game.json", &moves).ok(), "< this game");

    // As many guesses, in another order.
    let backwards: Vec<&str> = moves.lines().rev().collect();
    let second = home.run("resume copy.json", backwards.join("\n") + "\n").ok();
    assert_has(&second, "first finished elsewhere");
    assert_lacks(&second, "< this game");
    assert_lacks(&second, "Your name");
}
