//! The mazes in the window.

use eframe::egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, R, U};
use eframe::egui::vec2;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Window, assert_same_save, moves};
use crate::maze::best_route;

fn keys_for(level: &str) -> Vec<Key> {
    let key = |way| Key::from_name(&parlour_core::words::capitalised(way)).unwrap();
    best_route(level).into_iter().map(key).collect()
}

#[test]
fn a_level_is_two_clicks_away_and_its_stars_stay_on_the_map() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.click("Mazes");
    window.click("Play level 1");
    window.await_name("Par: 7");
    window.press(&keys_for("1"));
    window.wait_for("Three stars!");
    assert_lacks(&window.text(), "Name for the high score");
    window.press(&[Enter]);
    window.await_name("Level 2");
    window.click("All levels");
    for name in ["Level 1: 3 stars", "Level 2: not cleared", "3 of 108 stars", "Play level 2"] {
        window.get(name);
    }
}

#[test]
fn being_caught_offers_an_undo_and_a_retry() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --maze 4");
    window.press(&[ArrowUp]);
    assert_eq!(
        window.announcement(),
        "Pac-Man is at row 2, column 1, and can go up, right and down. Pacer is at row 1, column 5, and will go left."
    );
    window.press(&[ArrowUp, ArrowRight, ArrowRight, ArrowRight]);
    window.get("You met Pacer head on!");
    assert_eq!(window.focused(), "Undo");
    window.press(&[Enter]);
    window.get("Steps: 3");
    window.click("Retry");
    window.get("Steps: 0");
}

#[test]
fn a_swipe_of_any_length_or_a_tap_on_the_next_cell_is_one_step() {
    let home = Home::default();
    home.run("pacman --maze 1 --save game.json", "").ok();
    let mut window = Window::on_phone(&home, [360.0, 640.0]).open(&home, "game.json");
    let maze = window.rect("The maze is 2x4");
    let cell =
        |column: f32, row: f32| maze.center() + vec2(column - 2.5, row - 1.5) * maze.width() / 4.7;
    window.slide(cell(1.0, 2.0), vec2(200.0, 30.0), 8);
    window.slide(cell(2.0, 1.0), vec2(40.0, 0.0), 0);
    for (column, row) in [(1.0, 2.0), (4.0, 1.0), (4.0, 2.0)] {
        window.click_at(cell(column, row));
        window.wait(1);
    }
    assert_eq!(moves(&home), ["go right", "go right", "go right", "go down"]);
}

#[test]
fn the_review_opens_where_par_was_lost() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --maze 1");
    window.press(&[ArrowRight, ArrowRight, ArrowLeft]);
    window.press(&keys_for("1")[1..]);
    window.await_name("Two stars!");
    window.click("Review");
    assert_has(&window.text(), "Par went out of reach at step 3.");
    window.get("Step 2 of 9");
    window.click("Route: Par: 7");
    window.press(&[ArrowRight; 9]);
    window.get("Step 7 of 7");
}

#[test]
fn the_same_moves_give_the_same_save_as_the_terminal() {
    assert_same_save("pacman --maze 10", "up right undo down retry down\n", |window| {
        window.press(&[ArrowUp, ArrowRight, U, ArrowLeft, ArrowDown, R]);
        window.click("Go down");
    });
}
