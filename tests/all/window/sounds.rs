//! Tiles that are heard.

use parlour_host::Store;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Ears, Window, moves, pairs, set};

/// A game of sounds, with the first tile's name and its label.
fn sounds(home: &Home, ears: &Ears) -> (Window, [String; 2]) {
    home.run("memory --deck sounds --seed 1 --save game.json", "").ok();
    let label = home.read_json("game.json")["setup"]["tiles"][0]["face"]["label"].take();
    let window = Window::with(Store::in_folder(home.path("data")), ears.clone());
    (window.open(home, "game.json"), ["Row 1, column 1:".into(), label.as_str().unwrap().into()])
}

#[test]
fn a_sound_plays_hides_its_label_and_plays_again_for_nothing() {
    let (home, ears) = (Home::default(), Ears::default());
    let (mut window, [tile, label]) = sounds(&home, &ears);
    window.click(&tile);
    window.click(&tile);

    let heard = ears.tiles.take();
    assert!(heard.len() == 2 && heard[0] == heard[1]);
    assert_eq!(moves(&home), ["flip 1 1"]);
    assert_eq!(window.name(&tile), "Row 1, column 1: a sound");
    assert_lacks(&window.text(), &label);
}

#[test]
fn the_timer_waits_for_the_clip() {
    let (home, ears) = (Home::default(), Ears::default());
    set(&home, r#"{"misses": "timer"}"#);
    let (mut window, _) = sounds(&home, &ears);
    let pairs = pairs(&home, "game.json");
    window.click(&pairs[0][0]);
    window.wait(3);
    window.click_at(window.rect(&pairs[1][0]).center());

    let waited = window.wait_for(&format!("{} face down", pairs[1][0]));
    let clip = ears.tiles.take()[1].length().as_secs_f64();
    assert!(clip > 0.7 && waited > clip + 1.6, "{waited} s for a clip of {clip} s");
}

#[test]
fn with_no_device_there_is_one_notice_and_tiles_show_their_labels() {
    let (home, ears) = (Home::default(), Ears { fault: Some("no device"), ..Ears::default() });
    let (mut window, [tile, label]) = sounds(&home, &ears);
    assert_has(&window.text(), "No device. Sound tiles show their names.");
    window.click("Dismiss");
    window.click(&tile);
    assert_eq!(window.name(&tile), format!("{tile} {label}"));
    assert_lacks(&window.text(), "No device");

    for button in ["Home", "Pac-Man", "Start"] {
        window.click(button);
    }
    assert_lacks(&window.text(), "No device");
    window.click("No sound");
    assert_eq!(window.name("No device"), "No device.");
}

#[test]
fn with_sound_off_nothing_plays_and_tiles_show_their_labels() {
    let (home, ears) = (Home::default(), Ears::default());
    set(&home, r#"{"sound": false}"#);
    let (mut window, [tile, label]) = sounds(&home, &ears);
    window.click(&tile);
    assert_eq!(window.name(&tile), format!("{tile} {label}"));
    assert!(ears.tiles.take().is_empty());
}
