//! Doubts, lessons and rows that were left out, in the window.

use eframe::egui::Key;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::Window;
use super::decks::kept;
use crate::decks::files::put;

const UNITS: &str = "Unit,Deutsch,English\nFarm,Kuh,cow\nFarm,Huhn,hen\nFarm,Esel,\n\
    Zoo,Löwe,lion\nZoo,Affe,monkey\nZoo,Bär,bear\nSea,Wal,whale\nSea,Hai,shark\n";

fn in_editor(home: &Home) -> Window {
    let mut window = Window::at_decks(home);
    window.paste(UNITS);
    window.await_name("Pair 1: Kuh and cow");
    window.fill("Name of the deck", "Tiere");
    window.click("Edit");
    window
}

fn lessons(home: &Home) -> Vec<String> {
    let shown = home.run("deck show Tiere --json", "").json().remove(0);
    let pairs = shown["pairs"].as_array().unwrap().iter();
    pairs.map(|pair| pair["lesson"].as_str().unwrap_or("none").into()).collect()
}

#[test]
fn a_file_in_doubt_is_asked_about_before_its_first_board_and_one_click_picks_a_reading() {
    let home = Home::default();
    put(&home, "", &[("words.csv", "Hund;dog;chien\nKatze;cat;chat\nMaus;mouse;souris\n".into())]);
    let mut window = Window::new(&home);
    window.drop_on(&home, &["words.csv"]);
    window.await_name("Reading 3, 3 pairs: dog with chien; cat with chat; mouse with souris");
    assert_has(&window.text(), "The column with “chien” has words too, and is not used.");
    assert_has(&window.announcement(), "The column with “chien” has words too");
    window.get("Pair 1: Hund and dog");

    window.click("Reading 2, 3 pairs: Hund with chien");
    window.await_name("Pair 1: Hund and chien");
    window.click("Reading 1");
    window.await_name("Pair 1: Hund and dog");
    window.click("Play");
    window.await_name("Row 2, column 3: face down");
}

#[test]
fn a_list_in_json_is_a_deck_and_not_a_save() {
    let home = Home::default();
    put(
        &home,
        "",
        &[("words.json", r#"{"game": "Spiel", "format": "Form", "dog": "Hund"}"#.into())],
    );
    let mut window = Window::new(&home).open(&home, "words.json");
    window.await_name("Row 2, column 3: face down");
}

#[test]
fn set_up_picks_lessons_and_playing_again_stays_in_them() {
    let home = Home::default();
    home.run("deck import - --name Tiere", UNITS).ok();
    let mut window = Window::at_decks(&home);
    window.await_name("Play Tiere");
    window.click("Play Tiere");
    for button in
        ["Lessons: All lessons", "Farm (2 pairs)", "Zoo (3 pairs)", "Sea (2", "Zoo (3", "Done"]
    {
        window.click(button);
    }
    window.click("Memory’s size");
    assert_has(&window.text(), "Tiere / Farm + Sea");
    window.click("Start");
    window.await_name("Row 2, column 4: face down");
    window.solve(&home);
    window.click("Play again");
    window.await_name("Row 1, column 1: face down");
    window.click("Row 1, column 1:");
    assert_eq!(home.saves().len(), 2);
    for save in home.saves() {
        let save = home.read_json(save).to_string();
        assert_has(&save, "whale");
        assert_lacks(&save, "lion");
    }
}

#[test]
fn a_row_that_was_left_out_is_mended_in_its_place_and_its_lesson() {
    let home = Home::default();
    let mut window = in_editor(&home);
    window.get("Pair 3: Esel and empty, left out until it is mended");
    window.type_text("donkey");
    window.click("Save");
    window.await_name("Play Tiere");
    assert_eq!(kept(&home, "Tiere")[2], ["text Esel", "text donkey"]);
    assert_eq!(lessons(&home), ["Farm", "Farm", "Farm", "Zoo", "Zoo", "Zoo", "Sea", "Sea"]);
}

#[test]
fn one_that_is_not_mended_stays_out_and_stops_nothing() {
    let home = Home::default();
    let mut window = in_editor(&home);
    window.click("Show: To mend");
    assert_lacks(&window.text(), "Pair 1: Kuh");
    window.click("Save");
    window.await_name("Play Tiere");
    assert_eq!(lessons(&home), ["Farm", "Farm", "Zoo", "Zoo", "Zoo", "Sea", "Sea"]);
}

#[test]
fn the_editor_searches_whatever_the_case_and_accents() {
    let home = Home::default();
    let mut window = in_editor(&home);
    window.fill("Search", "LOWE");
    assert_lacks(&window.text(), "Pair 1: Kuh");
    window.click("Pair 4: Löwe and lion");
    window.fill("Lesson of this pair", "Cats");
    window.fill("Search", "xyz");
    window.get("No such pair");
    window.click("Save");
    window.await_name("Play Tiere");
    assert_eq!(lessons(&home)[2], "Cats");
}

#[test]
fn a_list_that_is_pasted_into_the_editor_becomes_rows_and_is_one_step_to_undo() {
    let home = Home::default();
    let mut window = Window::at_decks(&home);
    window.click("Type one in");
    window.paste("1. Hund - dog\n2. Katze - cat\n3. Maus - mouse");
    window.await_name("Pair 3: Maus and mouse");
    window.click("Undo");
    assert_lacks(&window.text(), "Hund");

    // Beside its word, a meaning may have two lines.
    window.click("Pair 1: empty");
    window.type_text("Wal");
    window.press(&[Key::Enter]);
    window.paste("a large\nsea mammal");
    window.await_name("Pair 1: Wal and a large sea mammal");
}
