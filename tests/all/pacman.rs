//! Pac-Man in particular.

use std::collections::BTreeMap;
use std::fs;

use parlour_core::pacman::{Density, Setup};
use parlour_core::{Rng, Seed};
use parlour_tests::{Home, assert_has, assert_lacks, chi_squared};
use serde_json::{Value, json};

use crate::transcript::transcript;

fn scatter(size: &str, percent: u8, seed: u32) -> Setup {
    let mut rng = Rng::new(Seed(seed.into()));
    Setup::scatter(size.parse().unwrap(), Density::new(percent).unwrap(), &mut rng).unwrap()
}

/// The view after `commands` on seed 1's grid of 2x4, whose one cookie is at row 2, column 3.
fn view_after(commands: &str) -> Value {
    let run = Home::default().run("pacman --json --size 2x4 --seed 1", commands.replace(' ', "\n"));
    run.json().pop().unwrap()["view"].take()
}

#[test]
fn a_whole_game() {
    let answers = "0|two|2|101|4|4|jump|1|2 Move|turn left,4 4 4";
    insta::assert_snapshot!(transcript(&Home::default(), "pacman --seed 1", answers));
}

#[test]
fn cookies_are_a_share_of_the_cells_and_never_on_the_start() {
    for (size, percent, cookies) in [
        ("10x10", 10, 10),
        ("3x13", 10, 3),
        ("1x2", 10, 1),
        ("100x100", 10, 1000),
        ("3x3", 50, 4),
        ("3x3", 100, 8),
    ] {
        let mut setup = scatter(size, percent, 1);
        setup.cookies.dedup();
        assert_eq!(setup.cookies.len(), cookies, "{size}");
        assert!(!setup.cookies.contains(&Setup::START));
    }
}

#[test]
fn the_scatter_is_uniform() {
    const EACH: u32 = 300;
    // The value that chi-squared with 9 degrees of freedom exceeds once in a thousand.
    const CRITICAL: f64 = 27.88;
    // Two cookies on the five free cells can lie in ten ways.
    let mut counts = BTreeMap::<_, u32>::new();
    for seed in 0..10 * EACH {
        *counts.entry(scatter("2x3", 40, seed).cookies).or_default() += 1;
    }
    assert_eq!(counts.len(), 10);
    assert!(chi_squared(counts.values(), EACH) < CRITICAL, "{counts:?}");
}

/// If this fails, every seed that anybody has shared deals a different game.
#[test]
fn a_deal_is_pinned_and_the_protocol_asks_nothing() {
    let reply = Home::default().run("pacman --json --seed 1", "").json().remove(0);
    let grid = [
        ">...O.....",
        ".O....O...",
        ".O........",
        "..........",
        "..........",
        ".....O....",
        ".O........",
        "....OO....",
        "..........",
        "..O.....O.",
    ];
    assert_eq!(reply["view"]["grid"], json!(grid));
    assert_eq!(reply["legal"], json!(["left", "right", "move"]));
}

#[test]
fn his_mouth_opens_the_way_he_faces() {
    for (commands, grid) in [
        ("left", ["^...", "..O."]),
        ("right", ["V...", "..O."]),
        ("left left", ["<...", "..O."]),
        ("right right move move right right", ["  >.", "..O."]),
        ("left move right right move", ["V...", " .O."]),
    ] {
        assert_eq!(view_after(commands)["grid"], json!(grid), "{commands}");
    }
}

#[test]
fn every_edge_stops_him_and_the_move_counts() {
    let view = view_after("move right move right move move move move right move move");
    assert_eq!(view["position"], json!({"row": 2, "column": 4}));
    assert_eq!([&view["commands"], &view["moves"], &view["cookies_left"]], [11, 8, 1]);
}

#[test]
fn every_way_of_stopping_shows_the_statistics_and_can_be_resumed() {
    for stop in ["5 4 4\n", "EXIT\n", "quit\n", "4 quit\n", ""] {
        let home = Home::default();
        let output = home.run("pacman --size 2x4 --seed 1", format!("3 menu 4 9\n\n{stop}")).ok();
        let commands = if stop.starts_with('4') { 3 } else { 2 };
        assert_has(&output, &format!("Commands:             {commands}\n"));
        assert_has(&output, "Commands per cookie:  none, as no cookie was eaten");
        assert_has(
            &home.run("resume", "3 4 4 3 4\n").ok(),
            &format!("clear, in {} commands", commands + 5),
        );
    }
}

#[test]
fn unreadable_input_gets_the_menu_and_the_grid_again() {
    let output = Home::default().run("pacman --size 2x2", b"\xff\n\x1b[2J\n").ok();
    assert_eq!((output.matches("2 turn left").count(), output.matches('┌').count()), (3, 3));
    assert_lacks(&output, "\x1b");
}

#[test]
fn the_windows_letters_are_commands_here_too() {
    let home = Home::default();
    home.run("pacman --size 5x5 --save game.json", "L m\nr\n").ok();
    assert_eq!(home.read_json("game.json")["moves"], json!(["left", "move", "right"]));
}

#[test]
fn a_grid_of_one_cell_is_asked_again() {
    let output = Home::default().run("pacman", "1\n1\n2\n").ok();
    assert_has(&output, "A grid has at least two cells");
    assert_has(&output, "│ > O │");
}

#[test]
fn the_size_can_be_given_all_at_once() {
    for answers in ["1x2", "1 2", "1 X 2", "7\n1x2"] {
        assert_has(&Home::default().run("pacman", answers).ok(), "│ > O │");
    }
    assert_eq!(Home::default().run("pacman", "exit\n").ok().lines().count(), 1);
}

#[test]
fn a_cleared_grid_is_ranked_by_fewest_commands_among_its_like() {
    let home = Home::default();
    for (options, commands) in
        [("1x2", "4 2 2 4"), ("1x2", "2 2 4"), ("1x3 --cookies 100%", "2 2 4 4")]
    {
        home.run(&format!("pacman --size {options}"), commands).ok();
    }
    let scores = home.run("scores pacman --json", "").json().remove(0);
    let scores: Value =
        scores.as_array().unwrap().iter().map(|s| json!([s["category"], s["score"]])).collect();
    assert_eq!(
        scores,
        json!([["1x2 with 1 cookie", 3], ["1x2 with 1 cookie", 4], ["1x3 with 2 cookies", 4]])
    );
}

#[test]
fn a_save_with_a_misplaced_cookie_is_refused() {
    let home = Home::default();
    for (cookies, fault) in [
        (vec![], "there are no cookies"),
        (vec![(1, 1)], "no room for a cookie at row 1, column 1"),
        (vec![(3, 1)], "no room for a cookie at row 3, column 1"),
        (vec![(2, 2), (2, 2)], "no room for a cookie at row 2, column 2"),
    ] {
        let cookies: Value =
            cookies.iter().map(|(row, column)| json!({"row": row, "column": column})).collect();
        let save = json!({"format": 1, "game": "pacman", "setup": {"size": {"rows": 2, "columns": 2}, "cookies": cookies}, "moves": []});
        fs::write(home.path("game.json"), save.to_string()).unwrap();
        assert_has(&home.run("resume game.json", "").failed(1), fault);
    }
}
