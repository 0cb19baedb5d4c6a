//! The board as it is printed.

use parlour_tests::memory::{pairs_in, solution};
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

/// A 4x4 game whose pairs have these labels, with its first two pairs found and one more tile up.
fn played_with_labels(labels: [&str; 3]) -> String {
    let home = Home::default();
    home.run("memory --seed 1 --save game.json", "").ok();
    home.edit_json("game.json", |save| {
        for tile in save["setup"]["tiles"].as_array_mut().unwrap() {
            let key = usize::try_from(tile["key"].as_u64().unwrap()).unwrap();
            tile["face"]["label"] = json!(labels.get(key).unwrap_or(&"other"));
        }
    });
    let flips = pairs_in(&home.read_json("game.json")).concat()[..5].join("\n");
    home.run("resume game.json", flips).ok()
}

#[test]
fn columns_stay_aligned_whatever_the_labels() {
    let long = "a label that is much too long for any column of an eighty-column terminal to hold";
    for labels in
        [["日本語", "e\u{301}le\u{300}ve", "🐶"], [long, "漢字漢字漢字漢字漢字漢字漢字漢字", long]]
    {
        let output = played_with_labels(labels);
        assert!(output.lines().all(|line| line.width() <= 80), "{output}");

        let last_board = output.rsplit("Memory").next().unwrap();
        let lines: Vec<&str> = last_board.lines().skip(2).take(5).collect();
        let places = |line: &str, mark: fn(char) -> bool| -> Vec<usize> {
            line.match_indices(mark).map(|(at, _)| line[..at].width()).collect()
        };
        let numbers = places(lines[0], |c| c.is_ascii_digit());
        let stars: Vec<usize> = lines.iter().flat_map(|line| places(line, |c| c == '*')).collect();
        assert_eq!((numbers.len(), stars.len()), (4, 11), "{last_board}");
        assert!(stars.iter().all(|star| numbers.contains(star)), "{last_board}");
        assert_has(&last_board.replace('\n', " "), labels[2]);
    }
}

#[test]
fn control_characters_in_a_label_never_reach_the_terminal() {
    let output = played_with_labels(["\x1b[2J", "bell\x07\u{9b}", "up\x1b]0;title\x07"]);
    assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
}

#[test]
fn the_first_board_is_the_same_whatever_is_under_it() {
    let first = |seed| Home::default().run(&format!("memory --deck french --seed {seed}"), "").ok();
    assert!((2..6).all(|seed| first(seed) == first(1)));
}

#[test]
fn every_shape_of_board_fits_eighty_columns() {
    for (arguments, tiles) in [
        ("--size 20x20", 400),
        ("--size 1x400", 400),
        ("--size 400x1", 400),
        ("--size 2x27", 54),
        ("--deck french --pairs 100", 200),
    ] {
        let output = Home::default().run(&format!("memory {arguments}"), "").ok();
        assert_eq!(output.matches('*').count(), tiles, "{arguments}");
        assert!(output.lines().all(|line| line.width() <= 80), "{output}");
    }
}

#[test]
fn a_crowded_board_fits_to_the_end() {
    let home = Home::default();
    home.run("memory --deck french --size 4x10 --seed 1 --save game.json", "").ok();
    let output = home.run("resume game.json", solution(&home.read_json("game.json"), 1)).ok();
    assert!(output.lines().all(|line| line.width() <= 80), "{output}");
    assert_has(&output, "21 guesses");
    assert_lacks(&output, "…]");
}
