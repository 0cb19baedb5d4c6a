//! Tiles that are spoken.

use parlour_host::Store;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Ears, Window, moves, pairs, set};
use crate::decks::files::put;

const PETS: &str = "perro,dog\ngato,cat\nvaca,cow\n";

/// A game of Spanish against English, with the two tiles of each pair.
fn pets(home: &Home, ears: &Ears, flags: &str) -> (Window, Vec<[String; 2]>) {
    home.run("deck import - --name pets --speak es,en", PETS).ok();
    home.run(&format!("memory --deck pets --halves {flags} --save game.json"), "").ok();
    let window = Window::with(Store::in_folder(home.path("data")), ears.clone());
    (window.open(home, "game.json"), pairs(home, "game.json"))
}

fn word_on(window: &Window, tile: &str) -> String {
    window.name(tile)[tile.len() + 1..].split(',').next().unwrap().into()
}

#[test]
fn each_side_is_spoken_in_its_language_and_again_on_a_second_tap() {
    let (home, ears) = (Home::default(), Ears::default());
    let (mut window, pairs) = pets(&home, &ears, "");
    let [first, second] = &pairs[0];
    assert!(ears.said.borrow().is_empty());
    for tile in [first, first, second] {
        window.click(tile);
    }
    let (spanish, english) = (word_on(&window, first), word_on(&window, second));
    assert_eq!(
        ears.said.take(),
        [format!("es: {spanish}"), format!("es: {spanish}"), format!("en: {english}")]
    );
    assert_eq!(moves(&home).len(), 2);
}

#[test]
fn the_timer_waits_for_the_voice() {
    let (home, ears) = (Home::default(), Ears { speech_seconds: 5, ..Ears::default() });
    set(&home, r#"{"misses": "timer"}"#);
    let (mut window, pairs) = pets(&home, &ears, "");
    window.click(&pairs[0][0]);
    window.click_at(window.rect(&pairs[1][1]).center());
    assert!(window.wait_for(&format!("{} an answer, face down", pairs[1][1])) > 5.5);
}

#[test]
fn a_missing_voice_is_told_once_and_a_tile_that_was_to_be_heard_shows_its_word() {
    let (home, ears) = (Home::default(), Ears { lacks_voice: Some("es"), ..Ears::default() });
    let (mut window, pairs) = pets(&home, &ears, "--show sound,word");
    window.click(&pairs[0][0]);
    assert_has(&window.text(), "There is no voice for Spanish");
    assert_has(PETS, &word_on(&window, &pairs[0][0]));
    window.click("Dismiss");
    window.click(&pairs[0][1]);
    window.click(&pairs[1][0]);
    assert_lacks(&window.text(), "no voice");
    assert!(matches!(&ears.said.take()[..], [only] if only.starts_with("en: ")));
}

fn choose_languages(window: &mut Window) {
    for button in ["Choose", "First side", "Afrikaans", "Second side", "Albanian", "Done"] {
        window.click(button);
    }
}

#[track_caller]
fn assert_is_spoken(mut window: Window, ears: &Ears) {
    window.await_name("Row 1, column 1");
    window.click("Row 1, column 1");
    assert!(
        matches!(&ears.said.take()[..], [one] if one.starts_with("af: ") || one.starts_with("sq: "))
    );
}

#[test]
fn the_languages_of_a_file_that_is_not_kept_are_remembered() {
    let (home, ears) = (Home::default(), Ears::default());
    put(&home, "", &[("list.csv", PETS.into())]);
    let dropped = || {
        let mut window = Window::with(Store::in_folder(home.path("data")), ears.clone());
        window.drop_on(&home, &["list.csv"]);
        window.await_name("Row 1, column 1");
        window
    };
    let mut window = dropped();
    window.click("Row 1, column 1");
    choose_languages(&mut window);
    assert_is_spoken(dropped(), &ears);
}

#[test]
fn unknown_languages_are_asked_for_once_and_kept_with_the_deck() {
    let (home, ears) = (Home::default(), Ears::default());
    put(&home, "", &[("list.csv", PETS.into())]);
    home.run("deck import list.csv --name pets", "").ok();
    home.run("deck import - --name others", "uno,one\ndos,two").ok();
    let playing = |name: &str| {
        let mut window = Window::with(Store::in_folder(home.path("data")), ears.clone());
        window.click("Your decks");
        window.await_name("Open a file");
        window.click(&format!("Play {name}"));
        window.begin("Memory");
        window.await_name("Row 1, column 1");
        window
    };
    assert_has(&playing("others").text(), "choose their languages");
    assert_lacks(&playing("others").text(), "choose their languages");

    let mut window = playing("pets");
    choose_languages(&mut window);
    assert_is_spoken(window, &ears);
    assert_has(&home.run("deck show pets", "").ok(), "first side is spoken in Afrikaans");
}

#[test]
fn a_language_is_chosen_at_set_up_and_its_topic_is_spoken() {
    let (home, ears) = (Home::default(), Ears::default());
    let mut window = Window::with(Store::in_folder(home.path("data")), ears.clone());
    for button in ["Memory", "Learn a language", "Catalan", "Start"] {
        window.click(button);
    }
    window.await_name("Row 1, column 1");
    window.click("Row 1, column 1");
    let pairs = pairs(&home, &home.saves()[0]);
    window.click(&pairs.iter().find(|pair| pair[0] == "Row 1, column 1:").unwrap()[1]);
    assert!(matches!(&ears.said.take()[..], [word] if word.starts_with("ca: ")));
}
