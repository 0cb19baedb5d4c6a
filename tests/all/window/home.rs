//! The home screen, and what the window says when files go wrong.

use std::fs;

use eframe::egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use parlour_tests::memory::solution;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Ears, Window};
use crate::safety::flaky::Flaky;

#[test]
fn discarding_asks_first_and_deletes_only_that_game() {
    let home = Home::default();
    home.run("memory", "1 1\n").ok();
    home.run("pacman --size 3x3", "left\n").ok();
    let mut window = Window::new(&home);
    window.click("Discard Memory");
    window.press(&[Key::Enter]);
    assert_eq!(home.saves().len(), 2);

    // Its second click would land beside the question, or worse, on one of its buttons.
    let button = window.rect("Discard Memory").center();
    window.click_at(button);
    window.click_at(button);
    window.click("Discard it");
    assert_eq!(home.read_json(&home.saves()[0])["game"], "pacman");
    assert_eq!(home.saves().len(), 1);
    assert_lacks(&window.text(), "Continue Memory");
}

#[test]
fn the_terminals_scores_and_the_credits_are_shown() {
    let home = Home::default();
    home.run("memory --pairs 2 --player Red --save game.json", "").ok();
    home.run("resume game.json", solution(&home.read_json("game.json"), 1)).ok();
    let mut window = Window::new(&home);
    window.click("High scores");
    window.get("Memory, numbers 2x2");
    window.get("1. Red, 3 guesses");
    window.press(&[Key::Escape]);
    window.click("Credits");
    assert_has(&window.text(), "Twemoji");
    assert_has(&window.text(), "Creative Commons Attribution 4.0");
}

#[test]
fn a_long_list_of_scores_scrolls_by_keyboard() {
    let home = Home::default();
    for columns in 2..10 {
        home.run(
            &format!("pacman --size 1x{columns} --cookies 100"),
            "left left\n".to_owned() + &"move\n".repeat(columns - 1),
        )
        .ok();
    }
    let mut window = Window::new(&home);
    window.click("High scores");
    assert!(window.rect("Pac-Man, 1x9").top() > 800.0);
    window.press(&[Key::PageDown]);
    window.wait(1);
    assert!(window.rect("Pac-Man, 1x9").bottom() < 800.0);
}

#[test]
fn every_format_1_save_opens() {
    for (game, sign) in
        [("memory", "Pairs:"), ("blackjack", "Next: round 7 of 20"), ("pacman", "Cookies:")]
    {
        let home = Home::default();
        let fixture = format!("{}/fixtures/format-1/{game}.json", env!("CARGO_MANIFEST_DIR"));
        fs::copy(fixture, home.path("game.json")).unwrap();
        Window::new(&home).open(&home, "game.json").get(sign);
    }
}

#[test]
fn a_save_that_will_not_load_is_a_message_and_is_left_alone() {
    let home = Home::default();
    fs::create_dir_all(home.path("data/saves")).unwrap();
    fs::write(home.path("data/saves/torn.json"), "{\"format\": 1,").unwrap();
    let window = Window::new(&home);
    assert_has(&window.text(), "Cannot open torn.json\nIt is cut off at line 1.");

    let mut window = window.open(&home, "absent.json");
    assert_has(&window.name("Cannot read"), "absent.json");
    window.click("Dismiss");
    assert_lacks(&window.text(), "absent.json");
    assert_eq!(fs::read(&home.saves()[0]).unwrap(), b"{\"format\": 1,");
}

#[test]
fn a_save_that_will_not_write_is_a_message_and_leaving_asks_first() {
    let home = Home::default();
    let (store, disk) = Flaky::store(home.path("data"));
    disk.set_full(true);
    let mut window = Window::with(store, Ears::default());
    for button in ["Memory", "Start", "Row 1, column 1"] {
        window.click(button);
    }
    assert_has(&window.name("This game is not being saved"), "the disk is full");
    window.click("Home");
    window.click("Play on");
    let closing = &mut window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events;
    closing.push(ViewportEvent::Close);
    window.0.step();
    let asked = &window.0.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(asked.contains(&ViewportCommand::CancelClose));
    window.wait(1);
    window.click("Play on");

    disk.set_full(false);
    window.click("Home");
    window.get("Continue Memory");
    window.get("This game is being saved again.");
    window.click("Dismiss");
    assert_lacks(&window.text(), "being saved");
}

#[test]
fn every_screen_draws_in_a_window_of_any_size() {
    let home = Home::default();
    let mut window = Window::new(&home);
    let visits: [&[&str]; 5] = [
        &["Memory", "Start"],
        &["Blackjack", "Start", "Bet 10"],
        &["Pac-Man", "Start"],
        &["Credits"],
        &["Settings"],
    ];
    for buttons in visits {
        for button in buttons {
            window.click(button);
            let names = window.text();
            for size in
                [[1.0, 1.0], [90.0, 2000.0], [2000.0, 90.0], [360.0, 620.0], [1280.0, 800.0]]
            {
                window.0.set_size(size.into()).run_steps(3);
            }
            assert_eq!(window.text().lines().next(), names.lines().next());
        }
        window.press(&[Key::Escape]);
    }
}
