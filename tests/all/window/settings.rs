//! Settings, and the choices that are remembered with them.

use std::fs;

use eframe::egui::Theme;
use eframe::egui::accesskit::Toggled;
use egui_kittest::kittest::NodeT;
use parlour_tests::{Home, assert_has};
use serde_json::json;

use super::{Window, set};

const FORMAT_1: &str = include_str!("../../fixtures/format-1/settings.json");

const CHANGED: [&str; 5] = [
    "Theme: Light",
    "Sound: Off",
    "Motion: Reduced",
    "A miss turns back: After a moment",
    "Found pairs: Are taken away",
];

#[track_caller]
fn assert_remembered(home: &Home) {
    let mut window = Window::new(home);
    assert_eq!(window.0.ctx.theme(), Theme::Light);
    window.click("Settings");
    for choice in CHANGED {
        assert_eq!(window.get(choice).accesskit_node().toggled(), Some(Toggled::True), "{choice}");
    }
    for button in ["Done", "Memory", "Start"] {
        window.click(button);
    }
    for name in ["French, 3x6", "Red: 0 pairs, to play", "Hard computer: 0 pairs"] {
        window.get(name);
    }
}

#[test]
fn settings_and_the_last_choices_are_kept_between_runs() {
    let home = Home::default();
    let mut window = Window::new(&home);
    assert!(!home.path("data").exists(), "nothing is written until something changes");
    let choices =
        ["Done", "Memory", "French", "More pairs", "Add a computer", "Computer in seat 2", "Hard"];
    for button in ["Settings"].iter().chain(&CHANGED).chain(&choices) {
        window.click(button);
    }
    window.fill("Name of player 1", "Red");
    assert_remembered(&home);
}

#[test]
fn format_1_opens_whole_however_an_editor_saved_it() {
    for text in [FORMAT_1.into(), format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"))] {
        let home = Home::default();
        set(&home, &text);
        assert_remembered(&home);
        let mut window = Window::new(&home);
        window.click("Blackjack");
        window.get("7 rounds, from 500 chips");
        window.click("Home");
        window.click("Pac-Man");
        window.get("8x12, with 24 cookies");
    }
}

#[test]
fn settings_that_will_not_load_are_reported_and_never_written_over() {
    let faults = [
        (r#"{"theme": "sepia"}"#, "unknown word `sepia`"),
        (r#"{"format": 2, "theme": 7}"#, "is from a later Parlour"),
        ("theme = dark", "is damaged"),
    ];
    for (text, cause) in faults {
        let home = Home::default();
        set(&home, text);
        let mut window = Window::new(&home);
        assert_has(&window.name("The usual settings are in use"), cause);
        window.click("Settings");
        window.click("Theme: Light");
        assert_eq!(window.0.ctx.theme(), Theme::Light);
        assert_eq!(fs::read_to_string(home.path("data/settings.json")).unwrap(), text);
    }
}

#[test]
fn a_change_made_meanwhile_by_something_else_is_not_lost() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.click("Settings");
    set(&home, r#"{"misses": "timer", "mine": 1}"#);
    window.click("Sound: Off");
    let kept = home.read_json("data/settings.json");
    assert_eq!(
        [&kept["misses"], &kept["mine"], &kept["sound"]],
        [&json!("timer"), &json!(1), &json!(false)]
    );

    set(&home, r#"{"format": 2}"#);
    window.click("Sound: On");
    assert_has(&window.name("Your settings are not being kept"), "a later Parlour");
    assert_eq!(home.read_json("data/settings.json"), json!({"format": 2}));
}

#[test]
fn text_grows_as_far_as_the_window_has_room() {
    for (size, zoom) in [("normal", "1"), ("large", "1.25"), ("largest", "1.375")] {
        let home = Home::default();
        set(&home, &json!({"text_size": size}).to_string());
        assert_eq!(Window::new(&home).0.ctx.zoom_factor().to_string(), zoom);
    }
}

#[test]
fn reduced_motion_animates_nothing() {
    let home = Home::default();
    set(&home, r#"{"reduced_motion": true}"#);
    let mut window = Window::dealt(&home, "memory --seed 1");
    window.click("Row 1, column 1");
    window.click_at(window.rect("Row 1, column 4").center());
    assert!(window.0.run() <= 2, "a match would be cheered for nine frames");
}
