//! Memory in the window. Seed 1 deals `2 8 4 2 / 5 3 4 7 / 6 8 7 1 / 5 6 1 3`.

use eframe::egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::Node;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Window, assert_same_save, moves, name_of, pairs, set};

fn tile(row: u8, column: u8) -> String {
    format!("Row {row}, column {column}:")
}

impl Window {
    fn flip(&mut self, tiles: &[(u8, u8)]) {
        for &(row, column) in tiles {
            self.click(&tile(row, column));
        }
    }

    fn tiles_down(&self) -> usize {
        self.text().matches(": face down").count()
    }
}

#[test]
fn two_clicks_start_a_game_that_plays_through_to_a_shared_high_score() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.click("Memory");
    window.click("Start");
    assert_eq!(window.tiles_down(), 16);

    window.flip(&[(1, 1)]);
    let save = home.saves().remove(0);
    let mut pairs = pairs(&home, &save);
    pairs.sort();
    for name in &pairs.concat()[1..] {
        window.click(name);
    }
    window.wait_for("Every pair found!");
    window.wait(1);
    assert_has(&window.text(), "All 8 pairs found in 8 guesses. That is number 1 in the top five!");
    window.type_text("Red");
    window.get(&format!("1. Red, 8 guesses, {}, this game", parlour_host::today()));

    let scores = home.run("scores --json", "").ok();
    assert_has(&scores, "animals 4x4");
    assert_has(&scores, "\"Red\"");

    window.click("Play again");
    assert_eq!(window.tiles_down(), 16);
    window.flip(&[(1, 1)]);
    assert_eq!(home.saves().len(), 2, "the finished game is not written over");
}

#[test]
fn the_same_moves_give_the_same_save_as_the_terminal() {
    assert_same_save("memory --seed 1", "1 1\n1 2\n\n1 4\n1 1\n2 2\n", |window| {
        window.flip(&[(1, 1), (1, 2), (1, 4), (1, 1), (2, 2)]);
    });
}

#[test]
fn a_game_goes_from_the_terminal_to_the_window_and_back() {
    let home = Home::default();
    home.run("memory --seed 1", "1 1\n1 4\n").ok();
    let mut window = Window::new(&home);
    window.click("Continue Memory, numbers 4x4, 1 of 8 pairs");
    window.flip(&[(1, 2), (3, 2)]);
    assert_has(&home.run("resume", "").ok(), "Pairs: 2 of 8");
}

#[test]
fn the_keyboard_alone_plays_a_whole_game() {
    let home = Home::default();
    set(&home, r#"{"memory": {"pairs": 2}}"#);
    let mut window = Window::new(&home);
    window.press(&[Enter, Enter]);
    window.press(&[ArrowUp, ArrowLeft]);
    assert_eq!(window.focused(), "Row 1, column 1: face down", "the edge stops the cursor");
    window.press(&[Space]);

    let mut pairs = pairs(&home, &home.saves()[0]);
    pairs.sort();
    for name in &pairs.concat()[1..] {
        window.press(&[if name.contains("Row 1") { ArrowUp } else { ArrowDown }]);
        window.press(&[if name.contains("column 1") { ArrowLeft } else { ArrowRight }, Enter]);
    }
    window.wait_for("Every pair found!");
    window.wait(1);
    window.press(&[Enter]);
    assert!(window.focused().starts_with("Play again"));
    window.tab_to("Home");
    window.press(&[Enter]);
    window.get("Parlour");
}

#[test]
fn nothing_on_the_screen_tells_face_down_tiles_apart() {
    let screens = [1, 2].map(|seed| {
        let window =
            Window::dealt(&Home::default(), &format!("memory --deck french --seed {seed}"));
        let shapes = window.0.output().shapes.clone();
        (
            window.text(),
            shapes.iter().map(|shape| shape.shape.visual_bounding_rect()).collect::<Vec<_>>(),
        )
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn moves_are_announced_and_a_miss_leaves_no_crib() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --deck animals --seed 1");
    let pairs = pairs(&home, "game.json");
    let labels = [&pairs[0][0], &pairs[1][0]].map(|tile| {
        window.click(tile);
        window.name(tile)[tile.len() + 1..].trim_end_matches(", no match").to_owned()
    });
    assert_has(&window.announcement(), &format!("No match: {} and {}.", labels[0], labels[1]));

    window.click("Turn back");
    assert_eq!(window.announcement(), "The tiles turned back.");
    for label in labels {
        assert_lacks(&window.text(), &label);
    }
}

#[test]
fn a_miss_stays_until_the_player_acts() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --seed 1");
    window.flip(&[(1, 1), (1, 2)]);
    window.wait(20);
    assert_eq!(window.name(&tile(1, 2)), "Row 1, column 2: 8, no match");
}

#[test]
fn a_third_click_turns_the_miss_back_and_starts_the_next_turn() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --seed 1 --player Red --player Blue");
    for column in 1..=3 {
        window.click_at(window.rect(&tile(1, column)).center());
    }
    assert_eq!(moves(&home), ["flip 1 1", "flip 1 2", "turn-back", "flip 1 3"]);
    window.get("Blue: 0 pairs, to play");
}

#[test]
fn turning_a_phone_moves_the_tiles_only_if_they_would_be_too_small() {
    for (pairs, should_move) in [(7, false), (20, true)] {
        let home = Home::default();
        let mut window =
            Window::dealt(&home, &format!("memory --deck animals --seed 1 --pairs {pairs}"));
        window.resize([360.0, 640.0].into());
        window.flip(&[(1, 1), (1, 2)]);
        let rows = |window: &Window| {
            (1..=20).take_while(|&row| window.find(&tile(row, 1)).is_some()).count()
        };
        let upright = rows(&window);
        window.resize([640.0, 360.0].into());
        assert_eq!(rows(&window) != upright, should_move, "{pairs} pairs");
    }
}

#[test]
fn a_double_click_on_the_second_tile_does_not_hide_the_miss() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --seed 1");
    for column in [1, 1, 2, 2] {
        window.click_at(window.rect(&tile(1, column)).center());
    }
    assert_eq!(moves(&home), ["flip 1 1", "flip 1 2"]);
}

#[test]
fn the_focus_stays_put_as_seats_are_added_and_help_is_read() {
    let mut window = Window::new(&Home::default());
    window.press(&[Enter]);
    window.tab_to("Pairs, 2 to 50");
    window.press(&[ArrowUp, ArrowUp]);
    window.tab_to("Add a computer");
    window.press(&[Enter, Enter, Enter]);
    window.get("Animals, 10 pairs (4x5), 4 players");

    window.tab_to("Start");
    window.press(&[Enter, Key::F1, Key::Tab, Enter]);
    assert_eq!(window.focused(), "Row 1, column 1: face down");
}

#[test]
fn the_result_names_the_winner() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --pairs 2 --player Red --player Blue");
    let pairs = pairs(&home, "game.json");
    window.click(&pairs[0][0]);
    window.click(&pairs[1][0]);
    window.get("Next: Blue");
    window.click("Turn back");
    window.get("Blue’s turn");
    for tile in pairs.concat() {
        window.click(&tile);
    }
    window.wait_for("Blue won!");
    assert_lacks(&window.text(), "Your name");
}

#[test]
fn the_timer_turns_a_miss_back_but_not_behind_a_dialog() {
    let home = Home::default();
    set(&home, r#"{"misses": "timer"}"#);
    let mut window = Window::dealt(&home, "memory --seed 1");
    window.flip(&[(1, 1), (1, 2)]);
    window.click("How to play");
    window.wait(5);
    window.click("Got it");
    assert!((1.0..3.0).contains(&window.wait_for("Row 1, column 1: face down")));
}

#[test]
fn a_computer_is_paced_and_cannot_be_interrupted() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --seed 1 --computer easy");
    window.flip(&[(1, 1), (1, 2)]);
    window.click_at(window.rect(&tile(4, 4)).center());
    assert_eq!(moves(&home), ["flip 1 1", "flip 1 2", "turn-back"], "the flip was not Easy's");

    let mut times = Vec::new();
    while window.find("Turn back").is_none() {
        window.next_frame();
        times.resize(moves(&home).len() - 3, window.0.ctx.time());
    }
    assert!(
        times.len() >= 2 && times.windows(2).all(|flips| flips[1] - flips[0] > 0.9),
        "{times:?}"
    );
    window.click_at(window.rect(&tile(4, 4)).center());
    window.wait(10);
    assert_eq!(
        window.text().matches(", no match").count(),
        2,
        "a stray click did not hide its miss"
    );
}

#[test]
fn starting_flips_nothing_even_with_a_double_click_or_a_held_key() {
    let home = Home::default();
    home.run("memory --seed 1", "1 1\n1 4\n").ok();
    let mut window = Window::new(&home);
    // Unlike Start, Continue lies where a tile comes up.
    let button = window.rect("Continue").left_center() + vec2(8.0, 0.0);
    window.click_at(button);
    let is_down = |node: &Node<'_>| name_of(node).ends_with("face down");
    assert!(window.nodes().filter(is_down).any(|tile| tile.rect().contains(button)));
    window.click_at(button);
    assert_eq!(window.tiles_down(), 14);

    let mut window = Window::new(&home);
    window.press(&[Enter]);
    for repeat in [false, true, true, true, true] {
        let modifiers = Modifiers::NONE;
        window.0.event(Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat,
            modifiers,
        });
        window.0.run_steps(2);
    }
    assert_eq!(window.tiles_down(), 16);
}

#[test]
fn found_pairs_may_be_taken_away_and_nothing_moves() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --seed 1");
    let before = window.rect(&tile(4, 4));
    window.flip(&[(1, 1), (1, 4)]);
    window.wait(3);
    assert_eq!(window.name(&tile(1, 4)), "Row 1, column 4: 2, matched");

    for button in ["Settings", "Found pairs: Are taken away", "Done"] {
        window.click(button);
    }
    assert_eq!(window.name(&tile(1, 4)), "Row 1, column 4: taken away");
    assert_eq!(window.rect(&tile(4, 4)), before);
}

#[test]
fn tiles_fill_the_window_whatever_their_number() {
    for pairs in [2, 7, 50, 200] {
        let home = Home::default();
        let window = Window::dealt(&home, &format!("memory --pairs {pairs}"));
        let tiles = super::pairs(&home, "game.json").concat();
        let board =
            tiles.iter().map(|tile| window.rect(tile)).reduce(eframe::egui::Rect::union).unwrap();
        assert!(
            board.height() > 640.0 && board.max.y < 800.0 && board.max.x < 1000.0,
            "{pairs}: {board}"
        );
    }
}

#[test]
fn a_board_that_cannot_be_dealt_says_why_and_does_not_start() {
    let mut window = Window::new(&Home::default());
    window.click("Memory");
    window.click("Size by: Grid");
    window.click("More rows");
    window.click("More columns");
    assert_has(
        &window.text(),
        "5x5 is 25 tiles, and pairs need an even number; try 4x5, 5x4, 5x6 or 6x5.",
    );
    window.click("Start");
    window.fill("Rows, 1", "20");
    window.fill("Columns, 1", "20");
    assert_has(&window.text(), "The animals deck can fill 50 pairs, and that board needs 200.");
    window.click("Numbers");
    window.click("Start");
    assert_eq!(window.tiles_down(), 400);
}

#[test]
fn an_idle_board_asks_for_no_frames() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --seed 1");
    window.flip(&[(1, 1), (1, 4), (2, 1)]);
    window.click_at(window.rect(&tile(2, 2)).center());
    assert!(window.0.ctx.has_requested_repaint(), "a tile is turning");
    window.wait(3);
    assert!(!window.0.ctx.has_requested_repaint(), "{:?}", window.0.ctx.repaint_causes());
}
