//! Pac-Man in the window.

use eframe::egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, L, M, R, Space};
use parlour_tests::{Home, assert_has};

use super::{Window, assert_same_save, moves};

#[test]
fn the_buttons_play_a_game_to_its_end() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.click("Pac-Man");
    window.fill("Rows, 1", "2");
    window.fill("Columns, 1", "2");
    window.fill("Cookies", "100");
    window.click("Start");
    assert_has(
        &window.text(),
        "Pac-Man is at row 1, column 1, facing left. Nearest cookies: row 1, column 2;",
    );
    for _ in 0..3 {
        window.click("Turn left");
        window.click("Move");
    }
    window.wait_for("Every cookie eaten!");
    window.get("Commands per cookie: 2.00");
    window.get("1. Player, 6 commands");
}

#[test]
fn keys_meant_for_the_game_do_not_become_the_name() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --size 1x2");
    window.press(&[R, R]);
    for _ in 0..10 {
        window.press(&[M]);
        window.type_text("m");
    }
    window.wait_for("1. Player, 3 commands");
}

#[test]
fn tabbing_about_does_not_hold_the_result_back() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --size 1x2");
    window.press(&[R, R, M]);
    window.tab_to("Play again");
}

#[test]
fn an_arrow_turns_him_and_moves_at_the_cost_of_those_commands() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --size 9x9 --seed 1");
    window.press(&[ArrowDown, ArrowDown, ArrowUp, ArrowRight, ArrowLeft, ArrowLeft]);
    let expected = "left move move left left move right move left left move move";
    assert_eq!(moves(&home).join(" "), expected);
    window.get("Commands: 12");
    assert_eq!(window.announcement(), "Pac-Man bumped into the edge and stayed put.");
    assert_eq!(window.focused(), "Move");
}

#[test]
fn a_tap_on_the_next_cell_moves_him_there_and_one_further_off_does_not() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --size 3x3 --cookies 100");
    let middle = window.rect("The grid is 3x3").center();
    for offset in [[0.0, 0.0], [-150.0, 0.0], [0.0, 0.0], [150.0, 150.0]] {
        window.click_at(middle + offset.into());
        window.wait(1);
    }
    assert_eq!(moves(&home).join(" "), "left move left move");
}

#[test]
fn the_same_moves_give_the_same_save_as_the_terminal() {
    assert_same_save("pacman --size 9x9 --seed 1", "left move move left move right\n", |window| {
        window.press(&[L, M, Space, ArrowRight, R]);
    });
}
