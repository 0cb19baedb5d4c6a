//! Whole games through the real program. Seed 1 deals `2 8 4 2 / 5 3 4 7 / 6 8 7 1 / 5 6 1 3`.

use insta::assert_snapshot;
use parlour_tests::{Home, assert_has, assert_lacks};

use crate::transcript::transcript;

#[test]
fn classic() {
    let slips = "0|five||1|9|1|1|1|help|2,3||";
    let pairs = "1|1|1|4|1 2|3 2|1 3|2 3|2 1|4 1|2 2|4 4|2 4|3 3|3 1|4 2|3 4|4 3";
    assert_snapshot!(transcript(&Home::default(), "memory --seed 1", &format!("{slips}{pairs}")));
}

#[test]
fn against_a_computer() {
    let arguments = "memory --seed 1 --deck french --pairs 3 --computer perfect";
    assert_snapshot!(transcript(&Home::default(), arguments, "1 1|1 2|||1 1|1 3|2 2|2 1|1 2|2 3"));
}

#[test]
fn a_tie_names_everybody_in_it() {
    let game = "memory --seed 1 --player Red --player Blue --player Green";
    let red = "1 1\n1 4\n1 2\n3 2\n1 3\n2 3\n2 1\n4 1\n2 2\n2 4\n\n";
    let blue = "2 2\n4 4\n2 4\n3 3\n3 1\n4 2\n3 4\n4 3\n";
    let output = Home::default().run(game, [red, blue].concat()).ok();
    assert_has(
        &output.replace('\n', " "),
        "9 guesses. It is a tie: Red and Blue found 4 pairs each.",
    );
    assert_lacks(&output, "Top five");
}

#[test]
fn bad_input_is_never_a_guess_and_never_a_star() {
    let long = vec![b'7'; 100_000];
    let input =
        [b"1\n\xff\xfe\n*\n-1\n1.5\n99999999999999999999\n1 2 3\n\0\n", &long[..], b"\n"].concat();
    let output = Home::default().run("memory", input).ok();
    assert_eq!(output.matches("Column of the first tile").count(), 9, "{output}");
    assert_eq!(output.matches('*').count(), 16);
    assert_has(&output, "That line is not UTF-8 text.");
}

#[test]
fn typing_on_during_a_miss_turns_it_back_and_starts_the_next_turn() {
    let home = Home::default();
    home.run("memory --seed 1 --save game.json", "1 1\n1 2\n4 4\n").ok();
    let moves = ["flip 1 1", "flip 1 2", "turn-back", "flip 4 4"];
    assert_eq!(home.read_json("game.json")["moves"], serde_json::json!(moves));
}

#[test]
fn typing_on_during_a_miss_never_moves_for_the_next_person() {
    let output =
        Home::default().run("memory --seed 1 --player Red --player Blue", "1 1\n1 2\n4 4\n").ok();
    assert_has(&output, "Blue - Row of the first tile");
    assert_lacks(&output, "Blue turned up");
}

#[test]
fn the_short_last_row_has_fewer_columns() {
    let output = Home::default().run("memory --pairs 5", "3\n3\n").ok();
    assert_has(&output, "There is no such column: give a column from 1 to 2.");
}
