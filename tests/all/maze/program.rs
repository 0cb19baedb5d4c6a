//! `parlour pacman --maze`, through pipes.

use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::json;

use super::best_route;

#[test]
fn a_program_that_follows_the_hints_makes_par() {
    let home = Home::default();
    let mut game = home.start("pacman --maze 24 --json");
    let mut reply = game.reply();
    let par = reply["view"]["par"].clone();
    assert_eq!(
        [&reply["view"]["steps"], &reply["view"]["par_is_exact"], &reply["view"]["won"]],
        [&json!(0), &json!(true), &json!(false)]
    );
    while reply["over"] == false {
        game.send("hint");
        let best = game.reply()["hint"]["best"].clone();
        assert!(reply["legal"].as_array().unwrap().contains(&best));
        game.send(best.as_str().unwrap());
        reply = game.reply();
    }
    assert_eq!(
        [&reply["view"]["steps"], &reply["view"]["won"], &reply["view"]["stars"]],
        [&par, &json!(true), &json!(3)]
    );
    assert!(!home.path("data/scores.sqlite").exists());
}

#[test]
fn a_level_is_typed_stopped_and_resumed() {
    let home = Home::default();
    let first = home.run("pacman --maze 4", "up, go up\nright\nright\nsideways\nundo\nquit\n").ok();
    let rest = home.run("resume", format!("retry {}\n", best_route("4").join(" "))).ok();
    insta::assert_snapshot!(first + &rest[rest.rfind("Level 4").unwrap()..]);
}

#[test]
fn stars_are_kept_on_the_map_unless_a_hint_was_taken_and_no_name_is_asked_for() {
    let home = Home::default();
    let one =
        home.run("pacman --maze 1", format!("right left {}\n", best_route("1").join(" "))).ok();
    assert_has(&one, "★★·  2 stars");
    assert_lacks(&one, "Your name");
    let two = home.run("pacman --maze", format!("\nhint\n{}\n", best_route("2").join(" "))).ok();
    assert_has(&two, "Level 2 ");
    assert_has(&two, "it was played with hints");

    let map = home.run("", "mazes\n").ok();
    assert_has(&map, "2 of 108 stars");
    assert_has(&map, "1 ★★·    2 ···");
    assert_has(&home.run("scores maze", "").ok(), "Top five: Mazes, level 1");
}

#[test]
fn the_maze_of_the_day_is_the_same_for_everybody_and_has_a_top_five() {
    let today = |arguments: &str| {
        Home::default().run(&format!("pacman {arguments} --json"), "").json().remove(0)["view"]
            .take()
    };
    let view = today("--maze today");
    let date = view["level"].as_str().unwrap();
    assert_eq!(today(&format!("--maze {date} --seed 5")), view);

    let typed = format!("{}\nZoë\n", best_route(date).join(" "));
    let result = Home::default().run(&format!("pacman --maze {date}"), typed).ok();
    assert_has(&result, &format!("Top five: Mazes, the maze of {date}"));
    assert_has(&result, "1.  Zoë");
}

#[test]
fn a_save_of_a_level_that_there_is_not_says_so() {
    let home = Home::default();
    home.run("pacman --maze 1 --save game.json", "").ok();
    home.edit_json("game.json", |save| save["setup"]["level"] = 99.into());
    assert_has(&home.run("resume game.json", "").failed(1), "a level from 1 to 36, or a date");
}

#[test]
fn what_is_no_level_says_what_is() {
    for level in ["0", "37", "-1", "2027-02-29", "hard"] {
        let error = Home::default().run(&format!("pacman --maze={level}"), "").failed(2);
        assert_has(&error, "give a level from 1 to 36, \"today\", or a date");
    }
    assert_has(
        &Home::default().run("pacman --maze 9999-01-01", "").failed(2),
        "that day has not come yet",
    );
    assert_has(
        &Home::default().run("pacman --maze 3 --size 4x5", "").failed(2),
        "cannot be used with",
    );
}
