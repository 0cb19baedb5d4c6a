//! The end of a game, the way back from each screen, and what the player is told.

use parlour_tests::memory::solution;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::Window;

fn finished(home: &Home, name: &str) -> Window {
    home.run("memory --pairs 2 --save game.json", "").ok();
    home.run("resume game.json", solution(&home.read_json("game.json"), 0) + name).ok();
    let mut window = Window::new(home).open(home, "game.json");
    window.wait(2);
    window.await_name("Play again");
    window
}

#[test]
fn a_result_that_is_opened_again_still_takes_a_name_in_place_of_the_one_offered() {
    let home = Home::default();
    let mut window = finished(&home, "Emma\n");
    window.click("Name for the high score");
    window.type_text("Noah");
    assert_has(&window.name("1. "), "1. Noah, 2 guesses");
}

#[test]
fn back_closes_a_dialog_first_and_otherwise_follows_the_arrow() {
    let home = Home::default();
    let mut window = finished(&home, "");
    window.click("Review");
    window.get("Guess 1 of 2");
    for sign in ["Play again", "Result", "Your decks"] {
        window.0.state_mut().go_back();
        window.wait(1);
        window.get(sign);
        assert_eq!(window.find("Play again").is_some(), sign == "Play again");
    }
}

#[test]
fn a_warning_stays_on_the_screen_that_it_is_about() {
    let home = Home::default();
    std::fs::write(home.path("notes.pdf"), "%PDF-1.4").unwrap();
    let mut window = Window::new(&home).open(&home, "notes.pdf");
    window.await_name("Cannot make a deck of");
    window.click("Pac-Man");
    assert_lacks(&window.text(), "Cannot make a deck of");
}

#[test]
fn home_lists_a_few_games_and_more_on_request() {
    let home = Home::default();
    for _ in 0..7 {
        home.run("pacman --size 4x4", "left\n").ok();
    }
    let mut window = Window::new(&home);
    assert_eq!(window.text().matches("Continue ").count(), 5);
    window.tab_to("Show more");
    window.press(&[eframe::egui::Key::Enter]);
    assert_eq!(window.text().matches("Continue ").count(), 7);
}
